/** Makes a clip by seeking through a copy of the model, so each frame is what the page would show. */
import { framesOf, type Stretch } from "../../model/workbench/clip.js";
import type { Msg } from "../../model/workbench/messages.js";
import type { Model } from "../../model/workbench/model.js";
import { tickRateOf } from "../../model/workbench/queries.js";
import { fileStem } from "../../model/workbench/run-file.js";
import { update } from "../../update/workbench/update.js";
import { download } from "./downloads.js";
import { gifWriter } from "./gif.js";
import { imageOf, svgOf } from "./pictures.js";

/** The longer side, in pixels. */
const SIZE = 640;
/** How many frames, spread over the clip, the palette is chosen from. */
const PALETTE_FRAMES = 8;

/** Lets the page draw and hear clicks. Unlike a timer, this is not slowed in a hidden tab. */
const nextTask = (): Promise<unknown> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener("message", resolve);
    port1.start();
    port2.postMessage(null);
  });

const isSeeking = ({ timeline, ghost }: Model): boolean =>
  timeline.playback.type === "seeking" || ghost?.work === "catchingUp";

const seekTo = async (from: Model, tick: number, signal: AbortSignal): Promise<Model> => {
  let model = update(from, { type: "seek", tick });
  do {
    await nextTask();
    signal.throwIfAborted();
    if (isSeeking(model)) model = update(model, { type: "frame", elapsedMs: 0 });
  } while (isSeeking(model));
  if (model.notice !== null) throw new Error(model.notice.text);
  return model;
};

/** Draws each frame at the size of the first. A scene that changes its shape is fitted into that. */
const rasteriser = (): ((model: Model) => Promise<ImageData>) => {
  let canvas: OffscreenCanvas | undefined;
  return async (model) => {
    const image = await imageOf(svgOf(model, SIZE));
    const { width, height } = (canvas ??= new OffscreenCanvas(image.width, image.height));
    const pen = canvas.getContext("2d", { willReadFrequently: true });
    if (pen === null) throw new Error("the browser cannot draw it");
    const scale = Math.min(width / image.width, height / image.height);
    const [wide, high] = [scale * image.width, scale * image.height];
    pen.fillStyle = getComputedStyle(document.documentElement).getPropertyValue("--desk");
    pen.fillRect(0, 0, width, height);
    pen.drawImage(image, (width - wide) / 2, (height - high) / 2, wide, high);
    return pen.getImageData(0, 0, width, height);
  };
};

/** Tells of its progress after each frame, and downloads the file at the end. */
export async function* makeClip(
  shown: Model,
  stretch: Stretch,
  signal: AbortSignal,
): AsyncGenerator<Msg> {
  const frames = framesOf(stretch, tickRateOf(shown));
  const rasterise = rasteriser();
  const run = { ...shown.run, searchedTo: null };
  let model: Model = { ...shown, run, panel: "status", dialog: null, notice: null };
  const frameAt = async (tick: number): Promise<ImageData> =>
    rasterise((model = await seekTo(model, tick, signal)));

  const samples: ImageData[] = [];
  for (let at = 0; at < PALETTE_FRAMES; at++)
    samples.push(
      await frameAt(frames[Math.round((at * (frames.length - 1)) / (PALETTE_FRAMES - 1))].tick),
    );
  const gif = gifWriter(samples);
  for (const [at, { tick, delayMs }] of frames.entries()) {
    gif.add(await frameAt(tick), delayMs);
    yield { type: "clipProgress", progress: (at + 1) / frames.length };
  }
  signal.throwIfAborted();
  download(`${fileStem(run)}-ticks-${stretch.from}-${stretch.to}.gif`, gif.finish());
}
