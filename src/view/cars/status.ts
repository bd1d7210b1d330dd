import { carName } from "../../model/cars/events.js";
import { KEYS } from "../../model/cars/moves.js";
import { ending, ranking, type Ending } from "../../model/cars/ranking.js";
import { isFree, isParked, type World } from "../../model/cars/world.js";
import type { Control, Gauge, Verdict } from "../../model/presentation.js";
import { counted, grouped, listed } from "../../model/words.js";
import { driverName, isPerson, type Names } from "./standings.js";

export const goal = (): string =>
  "Park before the others do: get your dot onto a green square, parallel to its lines, and claim it (you can hold Claim as you arrive). A crash sends you back to the garage.";

export const controls: readonly Control[] = [
  { label: "Drive", keys: [KEYS.forwards] },
  { label: "Reverse", keys: [KEYS.backwards] },
  { label: "Steer", keys: [KEYS.left, KEYS.right] },
  { label: "Claim", keys: [KEYS.claim] },
];

export const gauges = ({ turn, constants, spots }: World): readonly Gauge[] => [
  {
    label: "Time",
    text: `${grouped(turn)} / ${grouped(constants.timeLimit)}`,
    level: turn / constants.timeLimit,
  },
  { label: "Free spots", text: `${spots.filter(isFree).length} / ${spots.length}` },
];

const ENDINGS: Readonly<Record<Ending, string>> = {
  allParked: "Every car has parked.",
  spotsTaken: "Every spot is taken.",
  timeUp: "Time is up.",
};

/** A tie of more than this is counted, not named. */
const MOST_NAMED = 3;

const personalVerdict = (world: World, ended: string): Verdict => {
  const own = ranking(world).find(({ seat }) => seat === 0);
  if (!own?.parkedAt) return { title: "You did not park", reason: ended, tone: "bad" };
  return {
    title: own.rank === 1 ? "You parked first" : "You parked",
    reason: `You took place ${own.rank} of ${world.cars.length}, in turn ${own.parkedAt}. ${ended}`,
    tone: "good",
    feat: { value: -own.parkedAt, text: `parked in ${counted(own.parkedAt, "turn")}` },
  };
};

export const verdict = (world: World, names: Names): Verdict => {
  const ended = ENDINGS[ending(world) ?? "timeUp"];
  if (isPerson(world, names, 0)) return personalVerdict(world, ended);
  if (!world.cars.some(isParked)) return { title: "Nobody parked", reason: ended, tone: "neutral" };
  const first = ranking(world).filter(({ rank }) => rank === 1);
  const who =
    first.length > MOST_NAMED
      ? counted(first.length, "car")
      : listed(
          first.map(({ seat }) =>
            names[seat] ? `${carName(seat)} (${driverName(world, names, seat)})` : carName(seat),
          ),
          "and",
        );
  return {
    title: `${who} parked first`,
    reason: `${ended} The first claim came in turn ${first[0].parkedAt}.`,
    tone: "neutral",
  };
};
