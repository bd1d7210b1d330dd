/** Source is stored as it is typed. It runs only when the user says so, and never on a reload. */
import { languageOf, type LanguageName } from "../../../model/controllers/languages.js";
import type { Simulation } from "../../../model/simulation.js";
import { LANGUAGE_KEY, type Code, type CodeMsg } from "../../../model/workbench/code.js";
import {
  fileNameOf,
  sourceKey,
  sourceOf,
  starterOf,
} from "../../../model/workbench/panel-source.js";
import { languageKey } from "../../../model/workbench/challenge-scores.js";
import type { Command, Updated } from "../../../model/workbench/commands.js";
import { languageOfKey } from "../../../model/workbench/other-sources.js";
import { earlierKey, earlierVersions, fileNameKey } from "../../../model/workbench/sources.js";
import { withChanges, type Changes } from "../../../model/workbench/storage.js";

export const store = (code: Code, changes: Changes<string>): Updated<Code> => [
  { ...code, sources: withChanges(code.sources, changes) },
  ...Object.entries(changes).map(([key, value]): Command => ({
    type: "store",
    collection: "sources",
    key,
    value,
  })),
];

/** A challenge is handed in in the language that it was last written, run or scored in. */
export const languageInUse = ({ challenge, language }: Code): Changes<string> =>
  challenge === null ? {} : { [languageKey(challenge)]: language };

const filed = (key: string, text: string | null, fileName: string | null): Changes<string> => ({
  [key]: text,
  [fileNameKey(key)]: fileName,
});

/** Files the source on show as an earlier version, unless it can be had again without that. */
const setAside = (code: Code, simulation: Simulation, replacement: string): Changes<string> => {
  const [key, text] = [sourceKey(code, simulation), sourceOf(code, simulation)];
  const versions = earlierVersions(code.sources, key);
  const atHand = [
    replacement,
    starterOf(code, simulation),
    ...versions.map((version) => code.sources[version.key]),
  ];
  const number = (versions.at(0)?.number ?? 0) + 1;
  return atHand.includes(text)
    ? {}
    : filed(earlierKey(key, number), text, fileNameOf(code, simulation));
};

/** Puts other source in the editor. What the user had there is kept, to be brought back. */
const replacing = (
  code: Code,
  simulation: Simulation,
  text: string,
  fileName: string | null,
): Changes<string> => ({
  ...setAside(code, simulation, text),
  ...filed(sourceKey(code, simulation), text, fileName),
  ...languageInUse(code),
});

/** Turns to a language, and puts a source that is written in it in the editor. */
const bringIn = (
  code: Code,
  simulation: Simulation,
  language: LanguageName,
  text: string,
  fileName: string | null,
): Updated<Code> => {
  const switched = { ...code, language };
  return store(switched, {
    ...replacing(switched, simulation, text, fileName),
    [LANGUAGE_KEY]: language,
  });
};

export const updateCode = (code: Code, msg: CodeMsg, simulation: Simulation): Updated<Code> => {
  switch (msg.type) {
    case "role":
      return [{ ...code, role: msg.role }];
    case "source":
      return store(code, { [sourceKey(code, simulation)]: msg.text, ...languageInUse(code) });
    case "language":
      return store({ ...code, language: msg.language }, { [LANGUAGE_KEY]: msg.language });
    case "download":
      return [{ ...code, download: msg.share }];
    case "sourceFile":
      return bringIn(code, simulation, languageOf(msg.name), msg.text, msg.name);
    case "starterSource":
      return store(code, replacing(code, simulation, starterOf(code, simulation), null));
    case "earlierSource": {
      const [text, fileName] = [code.sources[msg.key], code.sources[fileNameKey(msg.key)] ?? null];
      if (text === undefined) return [code];
      if (msg.action === "copy")
        return bringIn(code, simulation, languageOfKey(msg.key), text, fileName);
      return store(code, {
        ...(msg.action === "bringBack" && replacing(code, simulation, text, fileName)),
        ...filed(msg.key, null, null),
      });
    }
  }
};
