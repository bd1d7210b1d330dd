import { paletteCss } from "../palette.js";

export const STYLES = `${paletteCss()}
* { box-sizing: border-box; }
body {
  max-width: 1080px; margin: 0 auto; padding: 36px 20px 48px; font: 15px/1.5 var(--font);
  color: var(--ink); background: var(--desk); font-variant-numeric: tabular-nums;
}
h1, h2, h3, p, dl, dd, figure { margin: 0; }
h1 { font-size: 32px; line-height: 1.2; letter-spacing: -0.03em; }
h2 { font-size: 20px; margin-top: 32px; letter-spacing: -0.01em; }
h3 { font-size: 17px; margin-top: 28px; }
a { color: var(--blue); text-underline-offset: 3px; }
bdi { overflow-wrap: anywhere; }
:focus-visible { outline: 2px solid var(--blue); outline-offset: 1px; }
header { display: grid; gap: 4px 24px; grid-template-columns: 1fr auto; align-items: end; }
header p { color: var(--muted); grid-row: 2; }
nav { display: flex; flex-wrap: wrap; gap: 8px; grid-row: 2; }
nav a {
  padding: 4px 12px; border: 1px solid var(--line); border-radius: 99px; font-size: 14px;
  background: var(--paper); text-decoration: none;
}
h2 a { color: inherit; text-decoration-color: var(--stone); }
footer { margin-top: 32px; }
.note { color: var(--muted); font-size: 13.5px; margin-top: 6px; }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
.card { margin-top: 12px; border: 1px solid var(--line); border-radius: 12px; background: var(--paper); }
.fault { color: var(--red); }
.success { color: var(--green); }
.other { color: var(--muted); }

table { width: 100%; border-collapse: collapse; }
th, td { padding: 0 10px; text-align: left; }
th { padding-block: 10px; font-size: 12.5px; font-weight: 600; color: var(--muted) !important; }
td { border-top: 1px solid var(--line); }
td.words { font-size: 13px; }
.figure { width: 1%; text-align: right; white-space: nowrap; }
.standings td:last-child { max-width: 220px; }
.standings td a { display: block; padding: 5px 0; color: inherit; font-weight: 600; text-decoration: none; }
.standings td a:hover { color: var(--blue); text-decoration: underline; }
.standings tbody tr:hover { background: color-mix(in srgb, var(--blue) 6%, transparent); }
.standings tbody + tbody { border-top: 2px solid var(--muted); }
.noise { margin-top: 10px; }
.id { display: inline-block; color: var(--muted); font-size: 13px; font-weight: 400; }
.figure.range { text-align: center; }
td.range { font-size: 13px; }
td.mean { font-weight: 600; }
td.rank, td.margin { color: var(--muted); font-size: 13px; }
.margin { padding-left: 0; }
.plot { width: 32%; padding-inline: 22px; }

svg { display: block; width: 100%; overflow: visible; }
svg text { font-size: 11.5px; font-weight: 400; fill: var(--muted); }
.band { stroke: var(--blue); stroke-width: 9; opacity: 0.3; }
.charts { display: flex; flex-wrap: wrap; gap: 0 12px; margin-top: 8px; }
figure { flex: 1 1 300px; padding: 12px 20px 12px 56px; }
figcaption { margin: 0 0 18px -40px; font-weight: 600; }

details + details { border-top: 1px solid var(--line); }
summary { padding: 7px 16px; font-weight: 600; cursor: pointer; }
summary::marker { color: var(--muted); }
summary small { margin-left: 12px; font-size: 13px; font-weight: 400; color: var(--red); }
details > div { padding: 0 16px 14px 32px; font-size: 14px; scroll-margin-top: 30vh; }
.chips { display: grid; grid-template-columns: repeat(auto-fill, minmax(58px, 1fr)); gap: 4px; margin-top: 10px; }
.chips a {
  padding: 3px 0; border-radius: 6px; font-size: 13px; text-align: center; text-decoration: none;
  border: 1px solid color-mix(in srgb, currentColor 30%, transparent); background: var(--ground);
}
.chips a:hover { border-color: currentColor; }

.match {
  display: none; position: fixed; inset: auto 12px 12px; max-width: 780px; max-height: 72vh;
  margin: 0 auto; padding: 16px 20px; overflow: auto; outline: 0; font-size: 14px;
  border-color: var(--stone); box-shadow: 0 12px 60px rgb(0 0 0 / 0.35);
}
.match:target { display: block; }
.match h3 { margin: 0; }
.match td { padding-block: 2px; }
.match td.name { min-width: 7em; }
.close { float: right; padding: 2px 0 2px 12px; }
dt { margin: 10px 0 3px; color: var(--muted); font-size: 13.5px; }
code {
  display: block; padding: 7px 10px; border: 1px solid var(--line); border-radius: 7px;
  font: 12px/1.5 ui-monospace, Menlo, Consolas, monospace; background: var(--ground);
  overflow-wrap: anywhere; -webkit-user-select: all; user-select: all;
}

@media (max-width: 760px) {
  body { padding: 20px 10px; font-size: 14px; }
  h1 { font-size: 26px; }
  header { display: block; }
  nav { margin-top: 10px; }
  th, td { padding-inline: 6px; }
  .wide { display: none; }
}
`;
