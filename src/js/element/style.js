// The look of the board and its pieces. A page themes them through the --tzaar-* properties.
import { styleSheet } from "#js/element/dom.js";

export const STYLE = styleSheet(`
:host {
  --board: var(--tzaar-board, #dcc19a);
  --lines: var(--tzaar-lines, #b3946a);
  --target: var(--tzaar-target, #10a54b);
  --threat: var(--tzaar-threat, #d2202f);
  --better: var(--tzaar-better, #1668dc);
  --white: var(--tzaar-white, #fdfbf6);
  --black: var(--tzaar-black, #24272c);
}
:host(tzaar-board) { display: block; width: 100%; max-width: 480px; }
:host(tzaar-piece) { display: inline-block; flex: none; width: 1.6em; vertical-align: middle; }
:host([hidden]) { display: none; }
svg {
  display: block;
  width: 100%;
  font: 12px system-ui, Helvetica, Arial, sans-serif;
  letter-spacing: normal;
  text-anchor: middle;
  text-transform: none;
  touch-action: manipulation;
  -webkit-user-select: none;
  user-select: none;
  -webkit-tap-highlight-color: transparent;
}

.plate { fill: var(--board); stroke: var(--board); stroke-width: 32; stroke-linejoin: round; }
.hole { fill: var(--lines); stroke: var(--lines); stroke-width: 12; stroke-linejoin: round; }
.lines { fill: none; stroke: var(--lines); stroke-width: 1.6; }
.dot { fill: var(--lines); }
.clearing { fill: var(--board); }
.name { fill: var(--tzaar-names, #57411f); fill-opacity: 0.75; }
.name.end { fill-opacity: 1; font-size: 13px; font-weight: 600; }

.shadow { fill: #2a1c08; fill-opacity: 0.28; }
.ring { fill: none; }
.height { font-size: 25px; font-weight: 700; }
.white .disc { fill: var(--white); stroke: #8d8577; }
.white .ring { stroke: #e2dccf; }
.white .height { fill: #24272c; }
.black .disc { fill: var(--black); stroke: #70757d; }
.black .ring { stroke: #3f444b; }
.black .height { fill: #ffffff; }
.tzaar .ring { stroke: var(--tzaar-tzaar, #e9ac1c); stroke-width: 2.5; }
.tzaar .centre { fill: var(--tzaar-tzaar, #f3bd32); }
.tzaar .height { fill: #24272c; font-size: 22px; }
.tzarra .centre { fill: var(--tzaar-tzarra, #7d55c7); }
.tzarra .height { fill: #ffffff; font-size: 22px; }
.stack .height.wide { font-size: 17px; }

.arrow { pointer-events: none; }
.arrow.played { color: var(--tzaar-played, #e4601a); }
.arrow.better { color: var(--better); }
.arrow.other { color: var(--tzaar-other, #5d84b8); opacity: 0.8; }
.arrow.threat { color: var(--threat); }
.arrow path { fill: currentcolor; stroke: #ffffff; stroke-width: 1.2; stroke-linejoin: round; }
.around { fill: none; stroke: currentcolor; stroke-width: 4; }

.point { outline: none; }
.movable, .capture, .stacking, .free { cursor: pointer; }
.reach { fill: none; pointer-events: all; }
.halo { fill: none; stroke-width: 5; }
.attacked .halo { stroke: var(--threat); stroke-width: 2.5; }
.ringed .halo { stroke: var(--target); stroke-width: 3; }
.selected .halo { stroke: var(--tzaar-selected, #0b6e33); fill: var(--target); fill-opacity: 0.14; }
.capture .halo { stroke: var(--target); }
.stacking .halo { stroke: var(--target); stroke-dasharray: 8 4.1; }
.capture .reach, .stacking .reach { stroke: #ffffff; stroke-width: 2; }
.point:focus-visible .reach { stroke: var(--better); stroke-width: 5; }
`);
