import { css } from "lit";

/** One column when narrow, with the transport held at the bottom edge; two columns when wide. */
export const layout = css`
  .work { display: flex; flex-direction: column; gap: 8px; }
  .side, .machine { display: contents; }
  .source { order: 1; }
  .loop, .start { order: 2; }
  .results { order: 3; display: flex; flex-direction: column; gap: inherit; scroll-margin-bottom: 190px; }
  .tape { order: 4; }
  .details { order: 5; display: flex; flex-wrap: wrap; gap: 8px; align-items: stretch; }
  .details > .heap { flex: 3 1 400px; }
  .details > .causes { flex: 2 1 280px; }
  .transport { order: 6; position: sticky; z-index: 5; bottom: 0; display: flex; flex-direction: column-reverse; box-shadow: 0 -2px 14px light-dark(#0002, #000a); }
  .code { max-height: 36vh; min-height: 96px; }

  /* A trace that an edit has outdated fades, if its successor is slow to come. */
  .stale :is(.loop, .tape, .details, .narration, .outputs .rows) { opacity: 0.35; transition: opacity 0s 0.6s; }

  .page { min-height: 100dvh; background: var(--desk); }
  .page .work { padding: 0 8px 8px; }
  .masthead { display: flex; flex-wrap: wrap; gap: 4px 10px; align-items: center; padding: 8px 12px; }
  .masthead h1 { display: flex; gap: 7px; align-items: center; font-size: 17px; font-weight: 700; letter-spacing: -0.01em; }
  .masthead .logo { width: 24px; height: 24px; color: var(--task); }
  .masthead > p { display: none; color: var(--muted); font-size: 13px; }
  .masthead .tools { display: flex; flex-wrap: wrap; margin-left: auto; }
  .masthead .tools > button { padding: 0 7px; border-color: transparent; background: none; }
  .masthead .tools > button:hover { border-color: var(--line); background: var(--paper); }
  .banners { display: grid; flex-basis: 100%; gap: 6px; min-width: 0; }
  .banners:not(:has(*)) { margin-top: -4px; }
  .banner { border: 1px solid var(--line); border-radius: 9px; }
  .banner input { flex: 3 1 200px; min-width: 0; font-family: var(--mono); font-size: 12px; }
  .banner .square { margin-left: auto; }
  .masthead [popover] { inset: 44px 12px auto auto; max-width: calc(100vw - 24px); margin: 0; padding: 6px; border: 1px solid var(--line); border-radius: 9px; background: var(--paper); color: inherit; box-shadow: 0 6px 24px #0003; }
  .masthead [popover] button { display: flex; justify-content: start; width: 100%; border-color: transparent; }
  .masthead [popover] button:hover { background: var(--desk); }
  .keys { display: grid; grid-template-columns: auto auto; gap: 6px 16px; margin: 8px; font-size: 13px; }
  .keys dd { margin: 0; }

  @container (max-width: 519px) {
    .masthead .wide-only { display: none; }
    .code { max-height: 28vh; }
    .transport .bar { gap: 6px; padding: 6px 8px; }
    .transport .moves { flex: 1 1 100%; }
    .transport .step { flex: 1; }
    .transport .narration { min-height: 68px; }
  }

  @container (min-width: 860px) {
    .masthead > p { display: block; }
  }

  @container (min-width: 960px) {
    .work { display: grid; grid-template-columns: minmax(0, 5fr) minmax(0, 7fr); gap: 10px; }
    .side, .machine { display: flex; flex-direction: column; gap: 10px; min-height: 0; }
    .side > *, .machine > * { flex: none; order: 0; }
    .results { scroll-margin-bottom: 0; }
    .transport { position: static; flex-direction: column; box-shadow: none; }

    .page { display: flex; flex-direction: column; height: 100dvh; min-height: 560px; }
    .page .work { flex: 1; grid-template-rows: minmax(0, 1fr); min-height: 0; padding: 0 12px 12px; }
    .page .masthead { padding: 8px 16px; }
    .page .source { flex: 1 1 0; min-height: 170px; }
    .page .code { flex: 1; max-height: none; min-height: 0; }
    .page .side, .page .machine { overflow-y: auto; }
    .page .transport { position: sticky; top: 0; bottom: auto; }
    .page .details { flex: 1 0 auto; gap: 10px; }
  }
`;
