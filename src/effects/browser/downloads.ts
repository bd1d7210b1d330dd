import { fileStem, recordingOf } from "../../model/workbench/run-file.js";
import type { Run } from "../../model/workbench/run.js";

/** The browser needs the address only until the download has begun. */
const KEEP_MS = 10_000;

export const download = (name: string, blob: Blob): void => {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
};

declare global {
  interface Window {
    /** Chrome and Edge have this. Other browsers ask where to put a download, if set to. */
    showSaveFilePicker?: (options: { suggestedName: string }) => Promise<FileSystemFileHandle>;
  }
}

/** Lets the user pick the file. Cancelling does nothing. */
export const saveAs = async (name: string, blob: Blob): Promise<void> => {
  if (window.showSaveFilePicker === undefined) return download(name, blob);
  try {
    const handle = await window.showSaveFilePicker({ suggestedName: name });
    await blob.stream().pipeTo(await handle.createWritable());
  } catch (thrown) {
    if (!(thrown instanceof DOMException && thrown.name === "AbortError")) throw thrown;
  }
};

export const downloadRun = async (run: Run, gzip: boolean): Promise<void> => {
  const plain = new Blob(recordingOf(run));
  if (!gzip) return download(`${fileStem(run)}.jsonl`, plain);
  const packed = new Response(plain.stream().pipeThrough(new CompressionStream("gzip")));
  download(`${fileStem(run)}.jsonl.gz`, await packed.blob());
};
