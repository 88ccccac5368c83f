import { html, nothing } from "lit";
import { select, unloaded } from "../view/controls.ts";
import { HOSTS, isNode } from "../view/snippet.ts";
import type { Workbench } from "../view/workbench.ts";
import type { ToolName } from "./inquiry.ts";

export const TALLY_RUNS = 50;

/** The further checks that the page offers. */
export function toolbar({ t, inquiry, snippet }: Workbench): unknown {
  const { element } = inquiry;
  const toggle = (tool: ToolName, label: string): unknown =>
    html`<button name=${tool} aria-expanded=${inquiry.tool === tool} @click=${() => inquiry.open(inquiry.tool === tool ? undefined : tool)}>${label}</button>`;
  const hosts = HOSTS.filter((host) => host !== snippet.host && !(isNode(host) && snippet.kind === "html"));
  return html`
    <div class="checks" role="group" aria-label=${t("tools.title")}>
      ${select<string | undefined>({
        name: "compare",
        label: t("beside.choose"),
        value: inquiry.compare,
        options: [...new Set([undefined, ...hosts, inquiry.compare])],
        text: (host) => (host ? t("beside.option", t.named("host", host)) : t("beside.none")),
        choose: (compare) => Object.assign(element, { compare }),
      })}
      ${toggle("paste", t("tools.paste"))}
      ${isNode(snippet.host) ? nothing : toggle("tally", t("tools.tally", TALLY_RUNS))}
    </div>`;
}

export function openTool(bench: Workbench): unknown {
  const { t, inquiry } = bench;
  const { tool, tools } = inquiry;
  if (!tool || !tools) return nothing;
  if (tools !== "failed") return tools.render(bench, tool);
  return html`<div class="panel start" role="alert">${unloaded(t, "tools.failed")}</div>`;
}
