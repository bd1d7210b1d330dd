/** Exporting the frame on show. */
import type { Command } from "../../model/workbench/commands.js";
import { picture } from "../../view/picture.js";
import { download } from "./downloads.js";

const pngOf = async (svg: Blob): Promise<Blob> => {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(image.naturalWidth, image.naturalHeight);
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return canvas.convertToBlob({ type: "image/png" });
};

export const downloadPicture = async (
  command: Extract<Command, { type: "downloadPicture" }>,
): Promise<void> => {
  const theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const text = picture(command.simulation, command.world, command.context, theme);
  const blob = new Blob([text], { type: "image/svg+xml" });
  download(command.name, command.format === "png" ? await pngOf(blob) : blob);
};
