import { strToU8, zipSync } from "fflate";
import * as R from "fp-ts/lib/ReadonlyRecord.js";
import { download } from "./downloads.js";

export const downloadZip = (name: string, files: Readonly<Record<string, string>>): void =>
  download(name, new Blob([zipSync(R.map((text: string) => strToU8(text))(files)).slice()]));
