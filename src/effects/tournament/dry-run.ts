/** `--dry-run`: what was found in each submission. */
import * as E from "fp-ts/lib/Either.js";
import { faultInWords, judged } from "../../model/answer.js";
import type { Seats } from "../../model/seats.js";
import { start, type Simulation } from "../../model/simulation.js";
import type { Entry, Plan } from "../../model/tournament/plan.js";
import { orRefuse } from "../cli/failure.js";
import { startInNode } from "../controllers/start-in-node.js";
import { closeTable, openTable } from "../seats/table.js";

/** Each entry's name, entry file and problem. Asking it once shows up a syntax error or a hang. */
export const findings = async (
  simulation: Simulation,
  seats: Seats<unknown>,
  { entries, divisions: [{ scenario, roles }], seeds: { first: seed } }: Plan,
): Promise<string[][]> => {
  const world = orRefuse(start(simulation, { scenario, seed }));
  const examine = async ({ request }: Entry): Promise<string[]> => {
    if (E.isLeft(request)) return ["", request.left.message];
    const { role, spec } = request.right;
    const file = spec.type === "script" ? spec.script.entry : "";
    const [ask] = simulation.asks(world, [roles.indexOf(role)]);
    if (ask === undefined) return [file, ""];
    const table = openTable(seats, [{ seat: ask.seat, role, spec, request: 0 }], seed, startInNode);
    const [controller] = table.values();
    const message = judged(seats, world, ask.seat, role, await controller.ask(ask.observation));
    closeTable(table);
    return [file, message.type === "fault" ? faultInWords(message) : ""];
  };
  const rows: string[][] = [];
  for (const entry of entries) rows.push([entry.name, ...(await examine(entry))]);
  return rows;
};
