import { groundBelow, HEIGHT, WIDTH } from "../../model/lander/landscape.js";
import { FLAME_TIP, FOOT, UPRIGHT } from "../../model/lander/ship.js";
import type { Outcome, World } from "../../model/lander/world.js";
import { wrapShifts } from "../../model/lander/wrap.js";
import type { ViewContext } from "../../model/presentation.js";
import { short, svg, type VNode } from "../h.js";
import { legibleSize } from "../legibility.js";
import { colour } from "../palette.js";
import { bounds } from "./camera.js";
import { explosion } from "./explosion.js";
import { tankOf } from "./readouts.js";
import { asteroid, ground, pad, sky } from "./scenery.js";
import { flag, flame, fuelBar, probe, shipParts } from "./ship.js";

/** The farthest that anything drawn with the ship reaches from its centre. */
const DRAWN_RADIUS = 26;

const shipInFlight = (world: World): readonly (VNode | null)[] => {
  const { ship, improved, clock } = world;
  const tank = tankOf(world);
  return [
    svg("g", { transform: `rotate(${ship.angle - UPRIGHT})` }, [
      !improved && probe(),
      ship.burning && flame(clock),
      ...shipParts(),
    ]),
    tank && fuelBar(tank.level, tank.isLow),
  ];
};

/** A flight ends with the feet a little above the flat or in it. They are drawn resting on it. */
const shipAtRest = ({ landscape, ship }: World): VNode => {
  const gap = groundBelow(landscape, ship) - ship.y - FOOT;
  const settle = gap <= FLAME_TIP - FOOT ? gap - 0.75 : 0;
  return svg("g", { transform: `translate(0 ${short(settle)})` }, [flag(), ...shipParts()]);
};

const craft = (world: World): readonly (VNode | null)[] => {
  if (world.outcome?.result === "crashed") return [explosion()];
  return world.outcome?.result === "landed" ? [shipAtRest(world)] : shipInFlight(world);
};

/** The result, the same size on the screen at any zoom. */
const banner = (world: World, { result }: Outcome): VNode => {
  const { x, y, width, height } = bounds(world);
  const place = `translate(${short(x + width / 2)} ${short(y + height * 0.2)})`;
  return svg(
    "text",
    {
      transform: `${place} scale(${short(width / WIDTH)})`,
      fill: colour(result === "landed" ? "green" : "red"),
      stroke: colour("ground"),
      "stroke-width": 6,
      "stroke-linejoin": "round",
      "paint-order": "stroke",
      "font-size": 34,
      "font-weight": 800,
      "letter-spacing": 5,
      "text-anchor": "middle",
    },
    result.toUpperCase(),
  );
};

export const scene = (world: World, { camera }: ViewContext<World>): VNode => {
  const { ship, improved, outcome } = world;
  const copies = (improved ? wrapShifts(ship.x, DRAWN_RADIUS) : [0]).map((shift) =>
    svg("g", { transform: `translate(${short(ship.x + shift)} ${short(ship.y)})` }, craft(world)),
  );
  return svg("g", {}, [
    // An inner svg clips what it holds to the window.
    svg("svg", { width: WIDTH, height: HEIGHT }, [
      sky(),
      svg("g", {}, world.asteroids.map(asteroid)),
      ground(world.landscape),
      svg(
        "g",
        {},
        world.pads.map((each) => pad(each, improved ? legibleSize(11, camera.scale) : null)),
      ),
      ...copies,
    ]),
    outcome && banner(world, outcome),
  ]);
};
