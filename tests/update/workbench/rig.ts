import * as E from "fp-ts/lib/Either.js";
import { driverFor } from "../../../src/effects/browser/clock.js";
import { perform } from "../../../src/effects/browser/commands.js";
import { openFile } from "../../../src/effects/browser/opening.js";
import { load } from "../../../src/effects/recordings/load.js";
import { readRecording } from "../../../src/effects/recordings/read.js";
import { simulations as all } from "../../../src/index.js";
import { entryOf } from "../../../src/model/catalogue.js";
import { needsClock } from "../../../src/model/workbench/queries.js";
import { recordingOf } from "../../../src/model/workbench/run-file.js";
import { modeOf } from "../../../src/model/workbench/timeline.js";
import { init } from "../../../src/update/workbench/init.js";
import { update } from "../../../src/update/workbench/update.js";
import { markup } from "../../../src/view/markup.js";
import { page } from "../../../src/view/workbench/page.js";
import { ON_DEMAND } from "../../../src/view/workbench/on-demand.js";
import { accepted } from "../../results.js";

/** The workbench without a browser: its real update, view and driver, on a clock that we turn. */
export const workbench = ({ simulations = all, simulation: id, ...options } = {}) => {
  const around = {
    address: "https://example.test/",
    entropy: 7,
    stored: { bests: {}, sources: {}, scores: {} },
  };
  const catalogue = simulations.map(entryOf);
  const simulation = simulations.find((each) => each.id === id) ?? simulations[0];
  const rig = {
    model: accepted(init({ catalogue, simulation, ...options }, around)),
    commands: [],
    get world() {
      return rig.model.timeline.cursor.world;
    },
    get tick() {
      return rig.model.timeline.cursor.tick;
    },
    get mode() {
      return modeOf(rig.model.timeline);
    },
    get recording() {
      return recordingOf(rig.model.run).join("");
    },
    get html() {
      return markup(page(rig.model, ON_DEMAND)).replace(/<style>.*<\/style>/s, "");
    },
    /** What the page says. */
    get text() {
      return rig.html.replace(/<[^>]*>/g, " ").replace(/\s+/g, " ");
    },
    send(...messages) {
      for (const msg of messages) {
        rig.model = update(rig.model, msg);
        rig.commands.push(...rig.model.commands);
      }
    },
    press: (...buttons) => rig.send(...buttons.map((button) => ({ type: "press", button }))),
    /** Sends what a simulation's own view would. */
    intend: (...intents) => rig.send(...intents.map((intent) => ({ type: "intent", intent }))),
    /** Clicks a simulation's tab, and loads its code if the page asks for that. */
    async visit(id) {
      rig.send({ type: "simulation", id });
      for (const command of rig.model.commands.filter(({ type }) => type === "loadSimulation"))
        rig.send(...(await perform({ catalogue }, command)));
    },
    key: (key, down = true) => rig.send({ type: "keyboard", key, down }),
    tap: (key) => [true, false].forEach((down) => rig.key(key, down)),

    /** Lets this many frames pass, as long as the page would be running its clock. */
    async frames(count, elapsedMs = 1000 / 60) {
      for (let frame = 0; frame < count && needsClock(rig.model); frame++) {
        rig.send({ type: "frame", elapsedMs });
        const { run } = rig.model;
        if (!drivers.has(run.id))
          drivers.set(
            run.id,
            driverFor(run, () => rig.model, rig.send),
          );
        drivers.get(run.id).advance(() => true);
        await Promise.resolve();
      }
    },

    /** Opens a file as the chooser or a drop would. */
    drop: async (name, text) =>
      rig.send(await openFile(catalogue, new File([text], name), rig.model.run.simulation)),

    async open(text, name = "run.jsonl") {
      const source = {
        bytes: [Buffer.from(text)],
        catalogue,
        limit: 1e9,
      };
      const reading = await readRecording(source, load);
      if (E.isLeft(reading)) throw new Error(reading.left.message);
      const { simulation, header, value: loaded, isCut } = reading.right;
      rig.send({ type: "recording", name, simulation, header, loaded, isCut, tick: 0 });
    },
  };
  const drivers = new Map();
  return rig;
};

/** Robots alone, which play for ever. */
export const ENDLESS = { players: 0 };

/** A Robot that runs into the Player and freezes at tick 6, which wins. */
export const QUICK_WIN = {
  entities: [
    { type: "player", x: 300, y: 300 },
    { type: "robot", x: 248, y: 300 },
  ],
};
