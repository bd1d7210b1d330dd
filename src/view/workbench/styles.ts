import { paletteCss } from "../palette.js";

/** Scenes style themselves with attributes. This is for the page around them. */
export const STYLES = `${paletteCss()}
.tickfold {
  --side: 340px; --mono: ui-monospace, "Cascadia Code", Menlo, Consolas, monospace;
  --tint: color-mix(in srgb, var(--blue) 11%, var(--paper));
  --shadow: 0 12px 40px rgb(0 0 0 / 0.22);
  display: grid; grid-template: auto minmax(0, 1fr) / minmax(0, 1fr); height: 100dvh;
  font: 14px/1.45 var(--font); color: var(--ink); background: var(--desk);
  &[data-panel="code"] { --side: min(46vw, 680px); }

  & *, & *::before { box-sizing: border-box; }
  & :is(h1, h2, p, ul, ol, pre) { margin: 0; padding: 0; list-style: none; }
  & :focus-visible { outline: 2px solid var(--blue); outline-offset: 1px; }
  & :is(button, select, textarea, input:not([type="range"], [type="checkbox"])) {
    font: inherit; color: inherit; background: var(--paper); max-width: 100%;
    border: 1px solid var(--line); border-radius: 7px; min-height: 32px; padding: 4px 10px;
  }
  & input { accent-color: var(--blue); }
  & input[type="checkbox"] { width: 20px; height: 20px; justify-self: end; }
  & textarea { font: 12px var(--mono); resize: vertical; }
  & [aria-invalid] { border-color: var(--red) !important; }
  & button {
    display: inline-flex; align-items: center; justify-content: center; gap: 6px; cursor: pointer;
    font-weight: 500; white-space: nowrap; touch-action: manipulation; min-width: 32px;
    &:hover { border-color: var(--stone); }
    &:disabled { opacity: 0.4; cursor: default; }
    &:has(> .icon:only-child) { padding: 0; }
  }
  & button[aria-pressed="true"] { background: var(--tint); border-color: var(--blue); color: var(--blue); }
  & button.primary { background: var(--blue); border-color: var(--blue); color: var(--paper); font-weight: 600; }
  & :is(.icon, .logo) {
    width: 20px; height: 20px; flex: none; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round;
  }
  & .icon { fill: none; stroke: currentColor; }
  & .logo { width: 26px; height: 26px; }
  & .swatch { width: 22px; height: 22px; flex: none; vertical-align: middle; }
  & .row { display: flex; flex-wrap: wrap; align-items: center; gap: 6px; }
  & .note { color: var(--muted); font-size: 13px; }
  & .error { color: var(--red); overflow-wrap: anywhere; }
  & .close { position: absolute; top: 6px; right: 6px; & button { border: 0; background: none; } }
  & .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }

  & header {
    display: flex; flex-wrap: wrap; align-items: center; gap: 0 20px; padding: 0 14px;
    background: var(--paper); border-bottom: 1px solid var(--line);
    & h1 { display: flex; align-items: center; gap: 8px; font-size: 17px; letter-spacing: -0.02em; }
    & .tools { display: flex; gap: 6px; margin-left: auto; padding: 8px 0; }
  }
  & .tabs { display: flex; overflow-x: auto; align-self: stretch; flex: none; }
  & nav.tabs button {
    border: 0; border-bottom: 2px solid transparent; border-radius: 0; background: none; flex: 1 0 auto;
    color: var(--muted); min-height: 42px; outline-offset: -3px;
    &:hover { color: var(--ink); }
    &[aria-pressed="true"] { color: var(--blue); border-color: var(--blue); }
  }

  & main {
    display: grid; position: relative;
    grid-template: "play side" minmax(0, 1fr) "timeline timeline" auto / minmax(0, 1fr) var(--side);
  }
  & .play { grid-area: play; display: flex; flex-direction: column; min-height: 0; }
  & .frame { position: relative; flex: 1; min-height: 0; }
  & .stage {
    position: absolute; inset: 0; contain: strict; touch-action: none; user-select: none; outline: none;
    &.zoomed { cursor: grab; }
    & > svg { display: block; width: 100%; height: 100%; }
  }
  & .dashboard { display: flex; align-items: center; gap: 10px; padding: 8px 14px 0; }
  & .gauges { display: flex; flex-wrap: wrap; gap: 0 20px; font-variant-numeric: tabular-nums; }
  & .gauge {
    display: flex; align-items: center; gap: 7px; --tone: var(--blue); white-space: nowrap;
    & > span { color: var(--muted); font-size: 13px; }
    & b { font-size: 16px; }
    & .bar + b { min-width: 2.8em; }
    &.good { --tone: var(--green); }
    &.bad { --tone: var(--red); }
    &:is(.good, .bad) b { color: var(--tone); }
  }
  & .bar {
    width: clamp(56px, 7vw, 110px); height: 10px; border-radius: 5px; background: var(--line); overflow: hidden;
    & span { display: block; height: 100%; background: var(--tone); transform-origin: left; }
  }
  & .zoom { display: flex; gap: 4px; margin-left: auto; }
  & .prompt {
    display: flex; flex-wrap: wrap; align-items: center; justify-content: center; gap: 4px 8px;
    min-height: 42px; padding: 0 10px 8px; color: var(--muted); text-align: center;
    & button:not(.primary), & .lead { color: var(--ink); }
  }
  & .pad {
    display: none; flex-wrap: wrap; justify-content: space-evenly; gap: 6px 14px; padding: 0 10px 8px;
    text-align: center; font-size: 12px; color: var(--muted); user-select: none;
    & div div { display: flex; gap: 6px; justify-content: center; }
    & button { min-width: 56px; height: 52px; font-size: 16px; color: var(--ink); touch-action: none; }
    & button:active { background: var(--tint); }
  }
  & .card {
    position: absolute; top: 22px; left: 50%; translate: -50%; width: min(400px, 92%); padding: 20px;
    display: grid; gap: 8px; justify-items: center; text-align: center; overflow-wrap: anywhere;
    background: var(--paper); border-radius: 14px; box-shadow: var(--shadow); outline: none;
    border-top: 4px solid var(--tone); animation: tickfold-arrive 0.3s 0.35s backwards; --tone: var(--blue);
    &[data-tone="good"] { --tone: var(--green); }
    &[data-tone="bad"] { --tone: var(--red); }
    & h2 { font-size: 24px; line-height: 1.2; letter-spacing: -0.02em; color: var(--tone); }
    & .row { margin-top: 6px; justify-content: center; }
    & .best { color: var(--muted); &.new { color: var(--green); font-weight: 600; } }
  }

  & .timeline {
    grid-area: timeline; display: flex; flex-wrap: wrap; align-items: center; gap: 6px 12px; padding: 8px 14px;
    background: var(--paper); border-top: 1px solid var(--line);
    & .transport { display: flex; gap: 4px; }
    &[inert] > * { opacity: 0.4; }
    & .toggle { width: 2.9em; text-align: left; }
    & .clock { color: var(--muted); font-variant-numeric: tabular-nums; min-width: 9.5em; text-align: right; }
  }
  & .track {
    position: relative; flex: 1 1 140px; display: flex;
    & input { width: 100%; height: 32px; margin: 0; cursor: pointer; position: relative; }
    & svg {
      position: absolute; left: 8px; top: 1px; width: calc(100% - 16px); height: 9px; overflow: visible;
      stroke: var(--orange); stroke-width: 2.5;
    }
  }

  & .side {
    grid-area: side; display: flex; flex-direction: column; min-height: 0;
    background: var(--paper); border-left: 1px solid var(--line);
    & .tabs { border-bottom: 1px solid var(--line); }
  }
  & .panel { flex: 1; overflow: auto; padding: 14px 16px; outline-offset: -2px; }
  & :is(.panel, form, dialog[open]) { display: flex; flex-direction: column; gap: 16px; }
  & .panel > div:empty { display: none; }
  & :is(.section, .source) { display: grid; gap: 8px; grid-template-columns: minmax(0, 1fr); }
  & .section > h2 {
    font-size: 11.5px; font-weight: 650; letter-spacing: 0.07em; text-transform: uppercase; color: var(--muted);
  }
  & .goal { font-size: 15px; }
  & .seed { margin-right: auto; font-variant-numeric: tabular-nums; }
  & :is(.legend, .keys) { display: grid; gap: 6px; & li { display: flex; align-items: center; gap: 10px; } }
  & .legend { font-size: 13px; color: var(--muted); & b { color: var(--ink); font-weight: 600; } }
  & .keys li > span { display: flex; gap: 3px; min-width: 56px; flex: none; }
  & kbd {
    min-width: 26px; padding: 1px 6px; text-align: center; font: 600 12.5px/1.6 var(--font);
    border: 1px solid var(--line); border-bottom-width: 2px; border-radius: 5px; background: var(--ground);
  }
  & .table {
    width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums;
    & th { padding: 0 8px 0 0; text-align: left; font-size: 12px; font-weight: 500; color: var(--muted); }
    & td { padding: 3px 6px 3px 0; border-top: 1px solid var(--line); overflow-wrap: anywhere; }
  }
  & .actions {
    position: sticky; top: -14px; z-index: 1; margin: -14px -16px 0; padding: 10px 16px;
    background: var(--paper); border-bottom: 1px solid var(--line);
  }
  & .field {
    display: grid; grid-template-columns: minmax(0, 1fr) 124px; align-items: center; gap: 4px 8px;
    & small { color: var(--muted); }
    & > :is(p, textarea, button) { grid-column: 1 / -1; }
    &:has(textarea) label { grid-column: 1 / -1; }
    & .error { font-size: 13px; }
  }
  & .readings li {
    display: grid; grid-template-columns: 84px 56px minmax(0, 1fr); align-items: center; gap: 6px;
    min-height: 28px; font-variant-numeric: tabular-nums; overflow-wrap: anywhere;
    & span { color: var(--muted); }
    & b:last-child { grid-column: 2 / -1; }
    & svg { width: 100%; height: 24px; background: var(--ground); border-radius: 4px; }
  }
  & .causes { min-height: 5.8em; font-size: 12.5px; color: var(--muted); }
  & :is(.tree, .log, .output) { font: 12.5px/1.9 var(--mono); overflow-wrap: anywhere; }
  & .tree {
    & .tree { margin-left: 5px; padding-left: 10px; border-left: 1px solid var(--line); }
    & .name { color: var(--muted); margin-right: 8px; }
    & li > .name { margin-left: 14px; }
    & .changed { background: color-mix(in srgb, var(--yellow) 22%, var(--paper)); border-radius: 3px; padding: 0 3px; }
    & .pager { display: flex; align-items: center; gap: 6px; }
    & button.twig {
      border: 0; padding: 0; gap: 0; min-height: 24px; font-weight: 400; background: none;
      &::before { content: "▸"; width: 14px; text-align: left; }
      &[aria-expanded="true"]::before { content: "▾"; }
    }
  }
  & .log li {
    display: flex; align-items: baseline; gap: 8px;
    &.ticks { color: var(--muted); }
    & button { border: 0; padding: 0; min-height: 24px; min-width: 44px; justify-content: end; color: var(--blue); }
  }
  & .output { white-space: pre-wrap; line-height: 1.5; }
  & .editor { height: min(46vh, 420px); border: 1px solid var(--line); border-radius: 7px; overflow: hidden; }
  & .runs li { display: grid; gap: 3px; padding: 10px 0; border-top: 1px solid var(--line); }

  & .announcements { position: absolute; top: 52px; left: 14px; right: calc(var(--side) + 14px); pointer-events: none; }
  & .notice {
    position: relative; z-index: 2; width: fit-content; max-width: 640px; margin: auto; padding: 12px 44px 12px 14px;
    background: var(--paper); border-left: 4px solid var(--blue); border-radius: 8px; box-shadow: var(--shadow);
    pointer-events: auto; overflow-wrap: anywhere;
    &.error { color: var(--ink); border-color: var(--red); }
  }
  & dialog {
    width: min(480px, 92vw); padding: 22px; border: 1px solid var(--line); border-radius: 14px;
    color: inherit; background: var(--paper); box-shadow: var(--shadow);
    &::backdrop { background: rgb(10 14 24 / 0.5); }
    & .title { font-size: 19px; }
    & .link { display: flex; gap: 6px; & input { flex: 1; min-width: 0; } }
    & .keys li > span { min-width: 96px; }
    & p:empty { margin-top: -16px; }
    & progress { width: 100%; }
  }

  @media (pointer: coarse) { & .pad { display: flex; } }
  @media (max-width: 760px), (max-height: 460px) {
    height: auto; min-height: 100dvh; --side: 0px !important;
    & header { gap: 0; & .tabs { order: 1; flex: 1 0 100%; } & .tools { padding: 6px 0 0; } }
    & main { grid-template: "play" auto "timeline" auto "side" 1fr / minmax(0, 1fr); }
    & .frame { flex: none; height: clamp(220px, 100vw / var(--aspect), 60vh); }
    & .gauges { gap: 0 14px; & b { font-size: 14px; } }
    & .zoom, & .transport span { display: none; }
    & .pad { display: flex; }
    & .transport { flex: 1 0 100%; & button { flex: 1; min-height: 40px; } }
    & .clock { min-width: 0 !important; }
    & .side { border-left: 0; border-top: 1px solid var(--line); }
    & .panel { overflow: visible; }
    & .actions { top: 0; }
    & .card { padding: 14px; top: 10px; }
    & .announcements { position: fixed; z-index: 2; top: 12px; }
  }
  /* A phone on its side: the scene fills the screen, with the keys beside it. */
  @media (max-height: 460px) and (orientation: landscape) {
    & header { gap: 12px; & .tabs { order: 0; flex: none; } & .tools { padding: 0; } }
    & .play {
      display: grid; height: calc(100dvh - 44px);
      grid-template: "frame gauges" auto "frame pad" minmax(0, 1fr) "frame prompt" auto / minmax(0, 1fr) 290px;
    }
    & .frame { grid-area: frame; height: auto; }
    & .pad { align-content: start; padding-top: 14px; overflow: auto; & button { height: 42px; } }
  }
  @media (prefers-reduced-motion: reduce) {
    & .card { animation: none; }
    & .motion { display: none; }
  }
}
@keyframes tickfold-arrive { from { opacity: 0; transform: translateY(-10px); } }`;
