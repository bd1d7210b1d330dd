/** All that the page says about the goofballs outside the scene. */
import { EMPTY, SKIRMISH } from "../../model/goofballs/scenario.js";
import type { World } from "../../model/goofballs/world.js";
import type { Point } from "../../model/maths.js";
import type { Control, Gauge, Intent } from "../../model/presentation.js";
import { grouped } from "../../model/words.js";
import { svg, type VNode } from "../h.js";
import { button, legend, row, section, swatch } from "../widgets.js";
import { debrisFigure, FLOOR, goofballFigure, launcherFigure, robotFigure } from "./figures.js";

export const goal = (): string =>
  "A sandbox: add goofballs and send robots after them. " +
  "Grab a goofball to pull it out of harm's way, and change its velocity while you hold it.";

export const controls: readonly Control[] = [
  { label: "Run or pause", keys: [" "] },
  { label: "New goofball", keys: ["n"] },
  { label: "Smart robot", keys: ["s"] },
  { label: "Dumb robot", keys: ["r"] },
  { label: "Launcher up", keys: ["u"] },
  { label: "Launcher down", keys: ["d"] },
  {
    label: "Held goofball's velocity",
    keys: ["ArrowLeft", "ArrowUp", "ArrowDown", "ArrowRight"],
  },
];

export const gauges = ({ goofballs, robots }: World): readonly Gauge[] => {
  const stealthy = goofballs.filter((each) => each.stealthy).length;
  const smart = robots.filter((each) => each.smart).length;
  return [
    { label: "Stealth", text: grouped(stealthy) },
    { label: "Round", text: grouped(goofballs.length - stealthy) },
    { label: "SAGRs", text: grouped(smart) },
    { label: "DAGRs", text: grouped(robots.length - smart) },
  ];
};

/** Far enough from the walls for a goofball to have its normal size. */
const SAMPLE = { id: 1, x: 100, y: 100, vx: 5, vy: 3, grab: null };

/** A figure on a patch of floor, which black needs in the dark theme. */
const onFloor = (figure: VNode, radius: number, { x, y }: Point = SAMPLE): VNode => {
  const side = 2 * radius;
  const patch = { x: -radius, y: -radius, width: side, height: side, rx: side / 6, fill: FLOOR };
  const centred = svg("g", { transform: `translate(${-x} ${-y})` }, [figure]);
  return swatch([svg("rect", patch), centred], radius);
};

const legendOfKinds = (): VNode =>
  legend([
    {
      swatch: onFloor(goofballFigure({ ...SAMPLE, stealthy: true }), 23),
      name: "Stealth Goofball",
      meaning: "hides from a SAGR beyond 50 pixels, and turns Round if one hits it.",
    },
    {
      swatch: onFloor(goofballFigure({ ...SAMPLE, stealthy: false }), 23),
      name: "Round Goofball",
      meaning: "is seen at any range. Any robot destroys it.",
    },
    {
      swatch: onFloor(robotFigure({ ...SAMPLE, smart: true }), 14),
      name: "SAGR",
      meaning: "is smart: it chases the nearest goofball that it sees, until its fuel runs out.",
    },
    {
      swatch: onFloor(robotFigure({ ...SAMPLE, smart: false }), 14),
      name: "DAGR",
      meaning: "is dumb: it flies straight, and destroys whatever it hits.",
    },
    {
      swatch: swatch([launcherFigure({ x: -8, y: 0 })]),
      name: "Launcher",
      meaning: "fires robots from the right wall.",
    },
    {
      swatch: onFloor(debrisFigure(SAMPLE, 8), 30),
      name: "Debris",
      meaning: "marks a destroyed goofball. Two on the very same spot destroy each other.",
    },
  ]);

const startOver = (label: string, fields: typeof EMPTY): VNode =>
  button(label, { type: "amend", fields } satisfies Intent);

export const panel = (): readonly VNode[] => [
  section("Start over", [row([startOver("Skirmish", SKIRMISH), startOver("Empty arena", EMPTY)])]),
  legendOfKinds(),
];
