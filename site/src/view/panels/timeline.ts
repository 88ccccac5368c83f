import { html, nothing } from "lit";
import { AsyncDirective, directive } from "lit/async-directive.js";
import { ref } from "lit/directives/ref.js";
import { iconButton } from "../icons.ts";
import type { Player } from "../player.ts";
import type { Scene } from "../scene.ts";
import { type Chart, drawChart, GUTTER, type Palette, playheadAt, stepAt } from "./chart.ts";

const PALETTE = Object.fromEntries(
  ["task", "tick", "microtask", "frame", "text", "muted", "line", "paper"].map((name) => [
    name,
    `var(--${name})`,
  ]),
) as Palette;

class Timeline extends AsyncDirective {
  #shown: [Scene, Player] | undefined;
  #width = 600;
  #drawn: { chart: Chart; picture: ReturnType<typeof drawChart> } | undefined;

  readonly #sizes = new ResizeObserver(([entry]) => {
    const width = Math.max(entry?.contentRect.width ?? 0, GUTTER * 2);
    if (width === this.#width || !this.#shown) return;
    this.#width = width;
    this.setValue(this.render(...this.#shown));
  });

  readonly #observe = (track?: Element): void => {
    this.#sizes.disconnect();
    if (track) this.#sizes.observe(track);
  };

  /** Stepping moves only the playhead, so the lanes are drawn again only when they change. */
  #draw(chart: Chart): ReturnType<typeof drawChart> {
    const before = this.#drawn?.chart;
    if (!this.#drawn || (Object.keys(chart) as (keyof Chart)[]).some((key) => chart[key] !== before?.[key])) {
      this.#drawn = { chart, picture: drawChart(chart) };
    }
    return this.#drawn.picture;
  }

  render(scene: Scene, player: Player): unknown {
    this.#shown = [scene, player];
    const { t, history, at } = scene;
    const { from, span, length } = player;
    const chart: Chart = { t, history, from, span, width: this.#width, palette: PALETTE };
    const { height, drawing } = this.#draw(chart);
    const x = playheadAt(chart, at);

    const stepUnder = (event: MouseEvent): number => {
      const step = stepAt(
        chart,
        event.clientX - (event.currentTarget as Element).getBoundingClientRect().left,
      );
      return Math.max(from, Math.min(step, from + span - 1));
    };
    const scrub = (event: PointerEvent): void => {
      const track = event.currentTarget as Element;
      if (event.type === "pointerdown" && event.button === 0) track.setPointerCapture(event.pointerId);
      if (track.hasPointerCapture(event.pointerId)) scene.go(stepUnder(event));
    };
    // A pinch on a touchpad arrives as the wheel with Ctrl.
    const pinch = (event: WheelEvent): void => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      player.zoom(event.deltaY < 0 ? 1.25 : 0.8, stepUnder(event));
    };

    return html`
      <div class="timeline">
        <div class="track" role="slider" tabindex="0" aria-label=${t("timeline.title")} ${ref(this.#observe)}
          aria-valuemin="1" aria-valuemax=${length} aria-valuenow=${at + 1} aria-valuetext=${t("player.position", at + 1, length)}
          @pointerdown=${scrub} @pointermove=${scrub} @wheel=${{ handleEvent: pinch, passive: false }}>
          <svg width="100%" height=${height} aria-hidden="true">
            ${drawing}
            <path class="playhead" d="M${x} ${height}V14m-4 -5h8l-4 5z" visibility=${at >= from && at < from + span ? nothing : "hidden"} />
          </svg>
        </div>
        <div class="zoom">
          ${iconButton("plus", t("timeline.zoomIn"), () => player.zoom(2), player.canZoomIn)}
          ${iconButton("minus", t("timeline.zoomOut"), () => player.zoom(0.5), span < length)}
        </div>
      </div>`;
  }
}

/** Lanes of tasks, microtasks and frames, which can be scrubbed and zoomed. */
export const timeline = directive(Timeline);
