import type { LanguageName } from "../languages.js";
import * as javascriptExports from "./javascript/exports.js";
import * as javascriptImports from "./javascript/imports.js";
import * as javascriptTokens from "./javascript/tokens.js";
import * as pythonExports from "./python/exports.js";
import * as pythonImports from "./python/imports.js";
import * as pythonStatements from "./python/statements.js";
import type { Reader } from "./reader.js";

export const READERS: Readonly<Record<LanguageName, Reader>> = {
  javascript: {
    exportsOf: javascriptExports.exportsOf,
    essenceOf: javascriptTokens.essenceOf,
    isTooling: javascriptExports.isTooling,
    entryRule: "is an index at the top, or exports act",
    importsOf: javascriptImports.importsOf,
    importFinder: javascriptImports.importFinder,
    leadsInto: javascriptImports.leadsInto,
  },
  python: {
    exportsOf: pythonExports.exportsOf,
    essenceOf: pythonStatements.essenceOf,
    isTooling: pythonExports.isTooling,
    entryRule: "is main.py at the top, or has a function act",
    whyNoController: pythonExports.whyNoController,
    importsOf: pythonImports.importsOf,
    importFinder: pythonImports.importFinder,
    leadsInto: pythonImports.leadsInto,
  },
};
