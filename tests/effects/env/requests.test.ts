import fc from "fast-check";
import { expect, it } from "vitest";
import { session } from "../../../src/effects/env/session.js";
import { lander } from "../../../src/lander.js";
import { BadRequest } from "../../../src/model/env/vector.js";
import { envOf } from "../../../src/model/env/env.js";
import { gameOf } from "../../../src/model/env/env.js";
import { spacesOf } from "../../../src/model/env/spaces.js";
import { playableOf } from "../../../src/model/playable.js";
import { refuse } from "../../../src/model/problem.js";
import { expectValueOrClearRefusal, mutated, withOddPart } from "../../model/mutations.js";
import { accepted } from "../../results.js";

const game = accepted(gameOf(playableOf(lander), {}));
const env = envOf(game, {});
const spaces = accepted(spacesOf("pilot", lander.seats.roles.pilot, env.reset().observation));

const started = () => {
  const answer = session({ game, env, spaces, count: 2 });
  void answer('{"reset":[7,8]}');
  return answer;
};

const statesOf = (answer) => [0, 1].map((inspect) => answer(JSON.stringify({ inspect })).json);

it("answers a damaged request, or refuses it clearly and changes no environment", () => {
  const requests = [
    { reset: [1, 2] },
    { step: [4, 0] },
    { step: [4, null], reset: [null, 9] },
    { keep: true },
    { restore: started()('{"keep":true}').json.states },
    { inspect: 1 },
  ];
  const lines = requests.flatMap((request) => [
    mutated(JSON.stringify(request)),
    withOddPart(request).map(JSON.stringify),
  ]);
  const before = statesOf(started());
  fc.assert(
    fc.property(fc.oneof(...lines), (line) => {
      const answer = started();
      try {
        void answer(line);
      } catch (thrown) {
        expect(thrown).toBeInstanceOf(BadRequest);
        expectValueOrClearRefusal(refuse(thrown.message));
        expect(statesOf(answer)).toEqual(before);
      }
      expect(answer('{"step":[0,0]}').rows).toBeDefined();
    }),
    { numRuns: 400 },
  );
});
