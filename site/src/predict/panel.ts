import { html, nothing, type ReactiveElement, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Judgement } from "../engine/types.ts";
import { ruleLink } from "../rules/view.ts";
import { explain } from "../verdicts/words.ts";
import { button, notice } from "../view/controls.ts";
import { icon, iconButton } from "../view/icons.ts";
import { isNode } from "../view/snippet.ts";
import { adopt } from "../view/styles/adopt.ts";
import type { Workbench } from "../view/workbench.ts";
import { WORDS, type Words } from "./messages.ts";
import styles from "./predict.css";
import { Quiz } from "./quiz.ts";

const MOST_LINES = 40;
/** A task that is no later than this, in milliseconds, makes a plain race: see engine/explore. */
const SLACK = 2;

export function createQuiz(host: ReactiveElement): Quiz {
  adopt(host, styles);
  return new Quiz(host);
}

export function panel(bench: Workbench, quiz: Quiz): TemplateResult {
  const words = WORDS[bench.t.language];
  const leave = (): void => {
    bench.study.toggle();
    void quiz.changed(".source .guess");
  };
  const obstacle = pose(bench, quiz, words);
  return html`
    <section class="panel quiz" aria-label=${words.title}>
      <header ?hidden=${quiz.revealed}><h2>${words.title}</h2>${iconButton("close", words.close, leave)}</header>
      ${obstacle ? html`<p>${obstacle}</p>` : quiz.revealed ? nothing : question(quiz, words, leave)}
      <div role="status">${obstacle ? nothing : feedback(bench, quiz, words, leave)}</div>
    </section>`;
}

/** Sets the question, or says why there is none. */
function pose({ session, snippet }: Workbench, quiz: Quiz, words: Words): unknown {
  const result = session.fresh ? session.model?.result : undefined;
  if (!result) return session.predicting ? words.waiting : button(words.begin, () => session.rerun(0));
  if (result.stopped) return words.unfinished;
  if (result.lines.length < 2) return words.tooFew;
  if (result.lines.length > MOST_LINES) return words.tooMany(MOST_LINES);
  quiz.ask(snippet, result.lines);
  return undefined;
}

function question(quiz: Quiz, words: Words, leave: () => void): TemplateResult {
  const { lines, placed, judgement } = quiz;
  const pool = quiz.dealt.filter((line) => !placed.includes(line));
  const text = (line: number): TemplateResult =>
    html`<samp>${lines[line]?.trim() ? lines[line] : words.blank}</samp>`;
  // The button goes away, so the keyboard moves on to its neighbour.
  const movable = (line: number, pile: string, place: number): TemplateResult => {
    const move = (): void => {
      quiz.toggle(line);
      const at = (n: number): string => `.${pile} li:nth-child(${n}) button`;
      void quiz.changed(at(place + 1), at(place), ".pool button", ".quiz .primary");
    };
    return html`<button @click=${move}>${text(line)}</button>`;
  };
  const slot = (place: number): TemplateResult => {
    const line = placed[place];
    if (line === undefined) return html`<span class="slot"></span>`;
    if (!judgement || judgement.verdict === "inconclusive") return movable(line, "order", place);
    const mistake = firstMistake(judgement) ?? lines.length;
    if (place > mistake) return html`<span class="slot">${text(line)}</span>`;
    const [tone, label, mark] =
      place < mistake ? ["good", words.fits, icon("check")] : ["bad", words.misfit, icon("differs")];
    return html`<span class="slot ${tone}">${text(line)}<span role="img" aria-label=${label}>${mark}</span></span>`;
  };
  const check = async (): Promise<void> => {
    const checked = quiz.check();
    void quiz.changed();
    await checked;
    if (quiz.judgement) await quiz.changed(".quiz .notice button");
  };
  const again = (): void => {
    quiz.keep(0);
    void quiz.changed(".pool button");
  };
  return html`
    <p ?hidden=${judgement !== undefined}>${words.how}</p>
    <div class="piles">
      <div ?hidden=${judgement !== undefined}>
        <h3>${words.pool}</h3>
        <ul class="pool" aria-label=${words.pool}>${repeat(pool, String, (line, place) => html`<li>${movable(line, "pool", place)}</li>`)}</ul>
      </div>
      <div>
        <h3>${words.order}</h3>
        <ol class="order" aria-label=${words.order}>${lines.map((_, place) => html`<li><span>${place + 1}</span>${slot(place)}</li>`)}</ol>
      </div>
    </div>
    <div class="bar" ?hidden=${judgement !== undefined}>
      <button class="primary" aria-disabled=${!quiz.complete} @click=${check}>${quiz.state === "checking" ? words.checking : words.check}</button>
      ${button(words.again, again)}${button(words.reveal, leave)}
      <small role="status">${words.placed(placed.length, lines.length)}</small>
    </div>`;
}

function firstMistake({ verdict, difference }: Judgement): number | undefined {
  return verdict === "divergence" ? (difference?.index ?? 0) : undefined;
}

function feedback(bench: Workbench, quiz: Quiz, words: Words, leave: () => void): unknown {
  const { t, session, snippet } = bench;
  const { judgement } = quiz;
  if (quiz.state === "failed") return notice("caution", words.failed);
  if (!judgement) return nothing;
  const { verdict, difference, schedule, race, rule } = judgement;
  const mistake = firstMistake(judgement);

  const go = async (): Promise<void> => {
    await session.follow(schedule, difference?.step ?? 0);
    quiz.revealed = quiz.judgement !== undefined;
    await quiz.changed(".transport .step");
  };
  const retry = (): void => {
    quiz.keep(mistake ?? 0);
    void quiz.changed(".pool button");
  };
  const controls = [
    button(difference ? words.goTo : words.watch, go),
    button(mistake === undefined ? words.again : words.retry, retry),
    quiz.revealed ? iconButton("close", words.close, leave) : nothing,
  ];
  const why = explain(t, judgement, quiz.given);

  switch (verdict) {
    case "match":
      return notice("good", html`<b>${words.right}</b>${t("gap")}${words.usual}`, controls);
    case "race": {
      const how =
        race && race.stall > SLACK ? words.stall(Math.round(race.stall)) : `${words.race}${t("gap")}${why}`;
      return notice("good", html`<b>${words.alsoRight}</b>${t("gap")}${how}`, controls);
    }
    case "divergence":
      return notice(
        "bad",
        html`<b>${words.wrong}</b>${t("gap")}${words.wrongAt((mistake ?? 0) + 1)}${t("gap")}${why}${ruleLink(t, rule?.code ?? "", isNode(snippet.host))}`,
        controls,
      );
    case "inconclusive":
      return notice("caution", html`<b>${words.unknown}</b>${t("gap")}${why}`, controls);
  }
}
