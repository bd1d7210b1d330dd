// Flies controllers with nothing but Node. Standard input gives `{ entries, observations }`, and
// descriptor 3 gets each entry's actions, since the controllers print on the usual two.
import { readFileSync, writeFileSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { pathToFileURL } from "node:url";

const { entries, observations } = JSON.parse(readFileSync(0, "utf8"));
const tools = { log: () => undefined, draw: () => undefined };

/** Node also lists some of `module.exports` by name, but those still belong to that object. */
const actOf = (exported) => {
  if (exported.act && exported.act !== exported.default?.act) return exported.act;
  return exported.default.act?.bind(exported.default) ?? exported.default;
};

const flown = {};
for (const [name, entry] of Object.entries(entries)) {
  const act = actOf(await import(pathToFileURL(entry).href));
  flown[name] = [];
  for (const observation of observations) {
    flown[name].push(JSON.parse(JSON.stringify(act(structuredClone(observation), tools))));
    // What a turn has promised is settled before the next.
    await setImmediate();
  }
}
writeFileSync(3, JSON.stringify(flown));
