import { line, move, rectangle, rotate, sketch } from "tickfold";

const sail = rectangle(10, -12, 120, 24, "teal");

export default sketch({
  init: 0,
  onTick: (angle) => angle + 1,
  draw: (angle) => {
    const sails = [0, 90, 180, 270].map((turn) => rotate(sail, angle + turn));
    return [line(320, 200, 320, 480, "stone", 12), move(sails, 320, 200)];
  },
});
