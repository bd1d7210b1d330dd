import { circle, sketch } from "tickfold";

export default sketch({
  init: { y: 20, vy: 0 },
  onTick: ({ y, vy }) => (y > 460 && vy > 0 ? { y, vy: -0.9 * vy } : { y: y + vy, vy: vy + 0.5 }),
  onKey: (ball, key) => (key === " " ? { ...ball, vy: -12 } : ball),
  draw: ({ y }) => [circle(320, y, 20, "red")],
});
