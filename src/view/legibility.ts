/** In pixels: the smallest type that a scene's words are set in. */
const MIN_FONT_PIXELS = 11;

/** This font size, or the least that can be read at the camera's scale. Both are in scene units. */
export const legibleSize = (size: number, scale: number): number =>
  Math.max(size, MIN_FONT_PIXELS / scale);
