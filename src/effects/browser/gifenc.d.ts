/** The package has no types. These are for the parts that we use. */
declare module "gifenc" {
  type Palette = readonly (readonly number[])[];

  interface FrameOptions {
    /** The first frame's is the whole file's. */
    readonly palette?: Palette;
    /** In milliseconds. */
    readonly delay: number;
    readonly transparent: boolean;
    readonly transparentIndex: number;
    readonly dispose: number;
  }

  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
  export function quantize(rgba: Uint8ClampedArray, mostColours: number): Palette;
  export function nearestColorIndex(palette: Palette, colour: readonly number[]): number;
}
