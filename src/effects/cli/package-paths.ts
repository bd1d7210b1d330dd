/** Where Tickfold's own files are. This code runs from dist/cli. */
import { fileURLToPath } from "node:url";

export const urlInPackage = (path: string): URL => new URL(`../../${path}`, import.meta.url);

export const pathInPackage = (path: string): string => fileURLToPath(urlInPackage(path));
