/** Exporting the frame on show, with its ghost. */
import type { Command } from "../../model/workbench/commands.js";
import type { Model } from "../../model/workbench/model.js";
import { contextOf } from "../../model/workbench/queries.js";
import { pictureWith } from "../../view/picture.js";
import { ghostOver } from "../../view/workbench/ghost.js";
import { download } from "./downloads.js";

export const svgOf = (model: Model, size?: number): Blob => {
  const text = pictureWith(model.run.simulation, model.timeline.cursor.world, contextOf(model), {
    theme: matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light",
    size,
    overlay: (scene, camera) => ghostOver(model, scene, camera),
  });
  return new Blob([text], { type: "image/svg+xml" });
};

export const imageOf = async (svg: Blob): Promise<HTMLImageElement> => {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
};

const pngOf = async (svg: Blob): Promise<Blob> => {
  const image = await imageOf(svg);
  const canvas = new OffscreenCanvas(image.naturalWidth, image.naturalHeight);
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return canvas.convertToBlob({ type: "image/png" });
};

export const downloadPicture = async ({
  name,
  format,
  model,
}: Extract<Command, { type: "downloadPicture" }>): Promise<void> => {
  const svg = svgOf(model);
  download(name, format === "png" ? await pngOf(svg) : svg);
};
