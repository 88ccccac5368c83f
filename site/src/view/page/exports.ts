import { html, render } from "lit";
import type { History } from "../../trace/history.ts";
import type { Messages } from "../messages/index.ts";
import { drawChart, type Palette } from "../panels/chart.ts";

const WIDTH = 1200;
const MARGIN = 12;
/** Slide programs know no CSS variables. */
const PALETTE: Palette = {
  task: "#1d5fc2",
  tick: "#a8326e",
  microtask: "#6b3fc9",
  frame: "#17714a",
  text: "#1c2128",
  muted: "#59626e",
  line: "#d8dce2",
  paper: "#ffffff",
};

/** A range of the timeline as a picture that stands alone. */
export function timelineSvg(t: Messages, history: History, from: number, span: number): Blob {
  const { height, drawing } = drawChart({ t, history, from, span, width: WIDTH, palette: PALETTE });
  const [outerWidth, outerHeight] = [WIDTH + 2 * MARGIN, height + 2 * MARGIN];
  const holder = document.createElement("div");
  render(
    html`<svg width=${outerWidth} height=${outerHeight} viewBox="0 0 ${outerWidth} ${outerHeight}" font-family="Helvetica, Arial, sans-serif">
      <rect width="100%" height="100%" fill=${PALETTE.paper} /><g transform="translate(${MARGIN} ${MARGIN})">${drawing}</g>
    </svg>`,
    holder,
  );
  const markup = new XMLSerializer().serializeToString(holder.firstElementChild as Element);
  // Lit's markers are the only comments: "<" in text is escaped.
  return new Blob([markup.replace(/<!--.*?-->/g, "")], { type: "image/svg+xml" });
}

export function download(blob: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(blob),
    download: name,
  });
  link.click();
  // The browser reads the blob after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
