/** Source is stored as it is typed. It runs only when the user says so, and never on a reload. */
import type { Simulation } from "../../../model/simulation.js";
import {
  earlierKey,
  fileNameKey,
  fileNameOf,
  sourceKey,
  sourceOf,
  starterOf,
  type Code,
  type CodeMsg,
  type RequestedSpec,
} from "../../../model/workbench/code.js";
import type { Command, Updated } from "../../../model/workbench/commands.js";

const store = (code: Code, items: Code["sources"]): Updated<Code> => [
  { ...code, sources: { ...code.sources, ...items } },
  ...Object.entries(items).map(([key, value]): Command => ({
    type: "store",
    collection: "sources",
    key,
    value,
  })),
];

/** Puts other source in the editor. What the user had there is kept, to be brought back. */
const replaceSource = (
  code: Code,
  simulation: Simulation,
  text = starterOf(simulation, code.role),
  fileName = "",
): Updated<Code> => {
  const [key, earlier] = [sourceKey(simulation, code.role), earlierKey(simulation, code.role)];
  const old = sourceOf(code, simulation);
  const isWorthKeeping = old !== text && old !== starterOf(simulation, code.role);
  const kept = { [earlier]: old, [fileNameKey(earlier)]: fileNameOf(code, simulation) };
  return store(code, {
    ...(isWorthKeeping ? kept : {}),
    [fileNameKey(key)]: fileName,
    [key]: text,
  });
};

export const updateCode = (code: Code, msg: CodeMsg, simulation: Simulation): Updated<Code> => {
  switch (msg.type) {
    case "role":
      return [{ ...code, role: msg.role }];
    case "source":
      return store(code, { [sourceKey(simulation, code.role)]: msg.text });
    case "sourceFile":
      return replaceSource(code, simulation, msg.text, msg.name);
    case "starterSource":
      return replaceSource(code, simulation);
    case "earlierSource": {
      const key = earlierKey(simulation, code.role);
      return replaceSource(code, simulation, code.sources[key], code.sources[fileNameKey(key)]);
    }
  }
};

/** Asks for these specs in their seats, in the runs to come. `roles` gives each seat's role. */
export const requestSeats = (
  code: Code,
  roles: readonly string[],
  wanted: readonly { readonly seat: number; readonly spec: RequestedSpec }[],
): Code => {
  const added = wanted.map(({ seat, spec }) => [seat, { role: roles[seat], spec }] as const);
  return { ...code, requests: new Map([...code.requests, ...added]) };
};
