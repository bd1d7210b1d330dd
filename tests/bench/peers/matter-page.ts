import Matter from "matter-js";
import { onMatter } from "./matter.js";

/** Runs a World on matter-js with its own canvas renderer, a tick a frame, fitted to the canvas. */
export const show = (world, size) => {
  const { engine, tick } = onMatter(world);
  const options = { ...size, wireframes: true, hasBounds: true };
  const render = Matter.Render.create({ element: document.body, options });
  // As an option it would be copied deeply, and a running engine has cycles.
  render.engine = engine;
  const { width: x, height: y } = world.settings;
  Matter.Render.lookAt(render, { min: { x: 0, y: 0 }, max: { x, y } });
  const frame = () => {
    tick();
    window.ticks = (window.ticks ?? 0) + 1;
    Matter.Render.world(render);
    requestAnimationFrame(frame);
  };
  frame();
};
