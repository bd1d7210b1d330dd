/** Gradescope's "Export Submissions": folders called submission_N, and a file that says whose. */
import * as E from "fp-ts/lib/Either.js";
import { parse } from "yaml";
import { isObject } from "../codec.js";
import { withPlainLineEnds } from "../text.js";
import { filesAfter, type Site } from "./submission.js";

const METADATA = "submission_metadata.yml";

/** The file also holds every autograder result, which can take minutes to parse, so we cut these out. */
const SUBMITTERS = /^ {2}:submitters:.*\n(?: {2}[- ] .*\n|[ \t]*\n)*/m;

const filled = (value: unknown): string | undefined =>
  typeof value === "string" && value !== "" ? value : undefined;

/** The failsafe schema reads every value as text, so an id keeps its leading zeros. */
const submittersIn = (section: string): Record<string, unknown>[] => {
  const yaml = SUBMITTERS.exec(section)?.[0] ?? "";
  const parsed: unknown = E.toUnion(
    E.tryCatch(() => parse(yaml, { schema: "failsafe", logLevel: "error" }), E.toError),
  );
  const submitters = isObject(parsed) ? parsed[":submitters"] : [];
  return Array.isArray(submitters) ? submitters.filter(isObject) : [];
};

export const gradescope: Site = {
  name: "Gradescope",
  isRecord: (path) => path === METADATA,
  sort: (items, records) => {
    const sections = withPlainLineEnds(`${records[METADATA] ?? ""}\n`).split(/^(?=\w)/m);
    const unclaimed = new Map(items.map((item) => [item.name, item]));
    const submissions = sections.flatMap((section) => {
      const key = /^([\w.]+):/.exec(section)?.[1];
      if (key === undefined) return [];
      const item = unclaimed.get(`${key}/`) ?? unclaimed.get(key);
      unclaimed.delete(item?.name ?? key);
      const attempts = [
        { files: item ? filesAfter(item, item.name === key ? "" : item.name) : [] },
      ];
      const submitters = submittersIn(section);
      // Each member of a group has a row.
      return (submitters.length > 0 ? submitters : [{}]).map((each) => ({
        name: filled(each[":name"]) ?? filled(each[":email"]) ?? key,
        id: filled(each[":sid"]),
        attempts,
      }));
    });
    unclaimed.delete(METADATA);
    return { submissions, others: [...unclaimed.values()] };
  },
};
