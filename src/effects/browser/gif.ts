/** Writes a small GIF: it has one palette, and each frame holds only the pixels that have changed. */
import { GIFEncoder, nearestColorIndex, quantize } from "gifenc";

/** With the transparent one, this makes 128. Scenes are flat colours, and need no more. */
const MOST_COLOURS = 127;
/** The GIF format's number for leaving a frame in place under the next. */
const LEAVE_IN_PLACE = 1;

export interface GifWriter {
  add(frame: ImageData, delayMs: number): void;
  finish(): Blob;
}

/** The palette is chosen from `samples`, which are some of the frames. All have the same size. */
export const gifWriter = (samples: readonly ImageData[]): GifWriter => {
  const [{ width, height }] = samples;
  const all = new Uint8ClampedArray(samples.length * width * height * 4);
  samples.forEach(({ data }, at) => all.set(data, at * data.length));
  const colours = quantize(all, MOST_COLOURS);
  const transparentIndex = colours.length;
  const encoder = GIFEncoder();
  // The package's own cache lumps near colours together, so a still floor could flicker.
  const indexByPixel = new Map<number, number>();
  const shown = new Uint8Array(width * height).fill(transparentIndex);
  let before: Uint32Array | undefined;

  const add = ({ data }: ImageData, delay: number): void => {
    const pixels = new Uint32Array(data.buffer);
    const changes = new Uint8Array(pixels.length).fill(transparentIndex);
    for (let at = 0; at < pixels.length; at++) {
      if (pixels[at] === before?.[at]) continue;
      let index = indexByPixel.get(pixels[at]);
      if (index === undefined) {
        index = nearestColorIndex(colours, [...data.subarray(4 * at, 4 * at + 3)]);
        indexByPixel.set(pixels[at], index);
      }
      if (index !== shown[at]) changes[at] = shown[at] = index;
    }
    encoder.writeFrame(changes, width, height, {
      palette: before === undefined ? [...colours, [0, 0, 0]] : undefined,
      delay,
      transparent: before !== undefined,
      transparentIndex,
      dispose: LEAVE_IN_PLACE,
    });
    before = pixels;
  };

  const finish = (): Blob => {
    encoder.finish();
    return new Blob([encoder.bytes()], { type: "image/gif" });
  };
  return { add, finish };
};
