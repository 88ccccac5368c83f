import { css } from "lit";

export const machine = css`
  .moves, .pace { display: flex; gap: 4px; }
  .position { display: flex; gap: 12px; margin-left: auto; color: var(--muted); font-size: 12.5px; font-variant-numeric: tabular-nums; }
  .narration { min-height: 64px; margin: 0 8px 8px; padding: 8px 12px; border-radius: 6px; background: var(--now); box-shadow: inset 3px 0 var(--now-edge); }
  .what { overflow: hidden; font-size: 15px; font-weight: 600; text-overflow: ellipsis; white-space: nowrap; }
  .what code { font-size: 13.5px; font-weight: 400; }
  .what code, .comparison code { padding: 1px 4px; border-radius: 4px; background: color-mix(in srgb, var(--text) 8%, transparent); }
  .because { margin-top: 3px; }
  .because b { color: var(--hue); }
  .start { display: flex; flex-wrap: wrap; gap: 12px; align-items: center; justify-content: space-between; padding: 12px; color: var(--muted); }
  @container (max-width: 959px) {
    .narration { margin: 8px 8px 0; padding: 6px 10px; }
    .what { font-size: 14px; }
    .because { margin-top: 1px; font-size: 13px; }
  }

  .timeline { display: flex; gap: 8px; padding: 6px 8px 6px 12px; }
  .track { flex: 1; min-width: 0; cursor: col-resize; touch-action: pan-y; user-select: none; }
  .track svg { display: block; }
  .playhead { fill: var(--now-edge); stroke: var(--now-edge); stroke-width: 2; stroke-linejoin: round; }
  .zoom { display: flex; flex-direction: column; gap: 4px; justify-content: center; }
  .zoom button.square { width: 26px; min-height: 26px; }

  .stages { display: flex; flex-wrap: wrap; gap: 3px 0; align-items: center; font-size: 12px; }
  .stages li { padding: 2px 8px; border-radius: 11px; color: var(--muted); }
  .stages li + li { position: relative; margin-left: 12px; }
  .stages li + li::before { content: "›" / ""; position: absolute; left: -8px; color: var(--muted); }
  .stages li[aria-current] { background: var(--hue); color: var(--paper); }
  .stages + .stages { padding-left: 12px; border-left: 1px solid var(--line); }

  .thread, .queues { display: flex; flex-direction: column; min-width: 0; }
  .place { display: flex; flex: 1 0 auto; gap: 2px 6px; align-items: center; padding: 3px 8px; }
  .place + .place, .queues { border-top: 1px solid var(--line); }
  .place > div { flex: 0 0 84px; min-width: 0; line-height: 1.25; }
  .place > div small { display: none; overflow: hidden; text-overflow: ellipsis; }
  .place ol { display: flex; flex: 1; gap: 4px; align-items: center; min-width: 0; min-height: 42px; padding: 1px; overflow-x: auto; scrollbar-width: thin; }
  .place li { flex: none; max-width: min(100%, 232px); }
  .queue li:has(.card) { flex: 0 1 auto; min-width: 112px; }
  .place .card { width: 100%; outline-offset: -2px; }
  .stack ol { min-height: 28px; }
  .queue h3 { color: var(--hue); }
  .loop .aside { padding: 6px 12px; border-top: 1px solid var(--line); }
  @container (min-width: 600px) {
    .places { display: grid; grid-template-columns: minmax(0, 2fr) minmax(0, 5fr); }
    .queues { border-top: 0; border-left: 1px solid var(--line); }
    .place { padding: 5px 12px; }
    .place > div small { display: block; }
    .queue > div { flex-basis: 116px; }
    .place ol { overflow: visible; }
    .queue li:has(.card) { flex: none; min-width: 0; }
    .queue ol { flex-wrap: wrap; }
    .thread .place { flex-direction: column; align-items: stretch; padding-top: 8px; }
    .thread .place > div { display: flex; flex: none; gap: 8px; justify-content: space-between; }
    .thread ol { flex-direction: column; gap: 3px; align-items: stretch; justify-content: center; }
    .thread li { max-width: none; text-align: center; }
    .stack ol { justify-content: end; min-height: 116px; }
    .running { flex: none; }
    .running ol { min-height: 44px; }
  }

  .card { display: flex; justify-content: start; min-width: 0; min-height: 26px; padding: 2px 7px; border-color: color-mix(in srgb, var(--hue) 45%, var(--paper)); background: color-mix(in srgb, var(--hue) 8%, var(--paper)); font-size: 12px; text-align: start; white-space: nowrap; }
  .card:hover { border-color: var(--hue); }
  .card code, .card b { min-width: 0; overflow: hidden; text-overflow: ellipsis; }
  .card code { font-size: 12px; }
  .card small { margin-left: auto; }
  .card.job { flex-direction: column; gap: 0; align-items: stretch; justify-content: center; min-height: 40px; }
  .card.job > span { display: flex; gap: 0 8px; align-items: baseline; }
  .card.job b { color: var(--hue); }
  .card.waiting { border-style: dashed; }
  .card.fresh { border-color: var(--hue); box-shadow: 0 0 0 1px var(--hue); }
  @container (max-width: 519px) {
    .loop > header { padding-inline: 8px; }
    .stages li { padding-inline: 6px; }
    .stages + .stages { padding: 0; border: 0; }
  }

  .part { padding: 8px 12px; }
  .part + .part { border-top: 1px solid var(--line); }
  .part h3 { margin-bottom: 3px; }
  .part ul { display: flex; flex-wrap: wrap; gap: 4px; align-items: center; }
  .part li { max-width: 100%; }
  .part > .empty { line-height: 26px; }
  .part .rows { max-height: 160px; margin-inline: -6px; }
  .promise { display: grid; grid-template-columns: minmax(28px, auto) 112px 78px minmax(0, 1fr); gap: 6px; align-items: center; min-height: 26px; padding: 0 6px; border-radius: 4px; font-size: 12px; }
  .promise > span { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .promise button { min-width: 24px; outline-offset: -2px; }
  .promise code { font-size: 12px; }
  .promise.fresh { background: var(--now); }
  .promise .pending { color: var(--muted); }
  .promise .fulfilled { color: var(--frame); }
  .promise .rejected { color: var(--bad); }

  .causes > ol, .causes > .empty { margin: 8px 12px; }
  .causes > ol { max-height: 260px; overflow-y: auto; }
  .causes li { position: relative; padding-left: 16px; }
  .causes li::before { content: ""; position: absolute; inset: 0 auto 0 3px; border-left: 1px solid var(--edge); }
  .causes li::after { content: ""; position: absolute; top: calc(50% - 3.5px); left: 0; width: 7px; height: 7px; border-radius: 50%; background: var(--edge); }
  .causes li:last-child::before { bottom: 50%; }
  .causes li button { display: flex; justify-content: space-between; width: 100%; font-size: 12.5px; outline-offset: -2px; }
  .causes li span { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .causes code { font-size: 12px; }
  .comparison { padding: 8px 12px; border-bottom: 1px solid var(--line); font-size: 13px; overflow-wrap: anywhere; }
  .comparison select { width: 100%; }
  .comparison p { margin-top: 6px; line-height: 1.55; }
`;
