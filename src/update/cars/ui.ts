import type { Ui, UiEvent } from "../../model/cars/ui.js";
import { MAX_TIME_LIMIT, type Pose } from "../../model/cars/scenario.js";
import type { World } from "../../model/cars/world.js";
import type { UiProgram } from "../../model/presentation.js";
import { seedRandom, withDice, type Dice } from "../../model/random.js";

/** The same starts in another order, if there is one. */
const reordered = (starts: readonly Pose[], dice: Dice): readonly Pose[] => {
  const dealt = dice.shuffle(starts);
  const isSame = starts.length > 1 && dealt.every((start, seat) => start === starts[seat]);
  return isSame ? reordered(starts, dice) : dealt;
};

export const ui: UiProgram<World, Ui, UiEvent> = {
  init: { trail: false, next: false, deals: 0 },
  update: (state, event, world) => {
    switch (event.type) {
      case "toggle":
        return [{ ...state, [event.overlay]: !state[event.overlay] }];
      case "random": {
        const starts = world.cars.map(({ start }) => start);
        const [ownStarts] = withDice(seedRandom(state.deals), (dice) => reordered(starts, dice));
        // The seed stays, and so do the spots that it picked.
        return [
          { ...state, deals: state.deals + 1 },
          { type: "amend", fields: { ownStarts } },
        ];
      }
      case "pointer":
        return [state];
    }
  },
  // A trail goes back to the first turn, however long the game is.
  needs: ({ trail, next }) => ({ past: trail ? MAX_TIME_LIMIT : 0, ahead: next }),
};
