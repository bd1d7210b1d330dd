import { twinStarters } from "../../model/twin-starters.js";

/** What the lander's challenges start from. */
export const taskStarters = twinStarters(
  `
// Called before each tick, 20 times a second. y runs down, and an angle of 90 is upright.
// This leans toward the widest pad, but it overshoots, and it falls too fast to land.
// Next: let ship.vx into the lean, and fall more slowly as the pad gets near.
export function act({ ship, pads }: Observation): Action {
  const pad = pads.reduce((a, b) => (b.right - b.left > a.right - a.left ? b : a));
  const aside = (pad.left + pad.right) / 2 - ship.x;

  const wantedAngle = aside > 0 ? 110 : 70;
  return {
    turn: ship.angle < wantedAngle ? 1 : ship.angle > wantedAngle ? -1 : 0,
    burn: ship.vy > 60,
  };
}
`,
  `

# Called before each tick, 20 times a second. y runs down, and an angle of 90 is upright.
# This leans toward the widest pad, but it overshoots, and it falls too fast to land.
# Next: let ship["vx"] into the lean, and fall more slowly as the pad gets near.
def act(observation: Observation) -> Action:
    ship = observation["ship"]
    pad = max(observation["pads"], key=lambda pad: pad["right"] - pad["left"])
    aside = (pad["left"] + pad["right"]) / 2 - ship["x"]

    wanted_angle = 110 if aside > 0 else 70
    return {
        "turn": 1 if ship["angle"] < wanted_angle else -1 if ship["angle"] > wanted_angle else 0,
        "burn": ship["vy"] > 60,
    }
`,
);
