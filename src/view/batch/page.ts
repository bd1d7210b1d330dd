/** The frame of every report: one file, with no script and no request. */
import type { VNode } from "../h.js";
import { markup } from "../markup.js";
import { isolated, note, tag } from "./elements.js";
import { STYLES } from "./styles.js";

export interface Page {
  readonly title: string;
  /** The short line under the title. */
  readonly facts: readonly string[];
  readonly links: readonly VNode[];
  readonly sections: readonly VNode[];
  /** The matches' cards, as HTML. */
  readonly cards?: string;
  readonly notes: readonly string[];
  /** What made the results, in a sentence. */
  readonly madeWith: string;
}

const header = ({ title, facts, links }: Page): VNode =>
  tag(
    "header",
    {},
    tag("h1", {}, isolated(title)),
    tag("p", {}, ...facts.flatMap((fact, at) => [at > 0 && " · ", isolated(fact)])),
    links.length > 0 && tag("nav", {}, ...links),
  );

const footer = ({ notes, madeWith }: Page): VNode =>
  tag("footer", {}, ...notes.map((text) => note("Note: ", isolated(text), ".")), note(madeWith));

export const pageHtml = (page: Page): string => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
${markup(tag("title", {}, page.title))}
<style>${STYLES}</style>
</head>
<body>
${markup(header(page))}
<main>
${page.sections.map((section) => markup(section)).join("\n")}
${page.cards ?? ""}
</main>
${markup(footer(page))}
</body>
</html>
`;
