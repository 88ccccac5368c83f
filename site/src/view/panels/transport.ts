import { html, type TemplateResult } from "lit";
import { select } from "../controls.ts";
import { icon, iconButton } from "../icons.ts";
import { type Player, SPEEDS, STRIDES } from "../player.ts";
import type { Scene } from "../scene.ts";
import { narration } from "./why.ts";

/** The buttons that move through time, and the sentence on the step that they reach. */
export function transport(scene: Scene, player: Player): TemplateResult {
  const { t, history, at } = scene;
  const forward = (): void => player.move(1);
  return html`
    <section class="panel transport" aria-label=${t("player.title")}>
      <div class="bar">
        <div class="moves">
          ${iconButton("first", t("player.first"), () => player.go(0), at > 0)}
          ${iconButton("back", t("player.back"), () => player.move(-1), at > 0)}
          <button class="step" aria-label=${t("player.forward")} title=${t("player.forward")} aria-disabled=${player.atEnd} @click=${forward}>
            ${t("player.step")}${icon("forward")}
          </button>
          ${iconButton("last", t("player.last"), () => player.go(player.length - 1), !player.atEnd)}
          ${iconButton(player.playing ? "pause" : "play", t(player.playing ? "player.pause" : "player.play"), () => player.toggle())}
        </div>
        <div class="pace">
          ${select({ name: "stride", label: t("player.stride"), value: player.stride, options: STRIDES, text: (stride) => t(`player.by.${stride}`), choose: (stride) => player.pace({ stride }) })}
          ${select({ name: "speed", label: t("player.speed"), value: player.speed, options: SPEEDS, text: (speed) => `${speed}×`, choose: (speed) => player.pace({ speed }) })}
        </div>
        <p class="position"><span>${t("player.position", at + 1, player.length)}</span> <span title=${t("player.clock")}>${t("ms", history.steps.time(at))}</span></p>
      </div>
      ${narration(scene, player.playing)}
    </section>`;
}
