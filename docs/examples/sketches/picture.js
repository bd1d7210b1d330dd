import { circle, polygon, rectangle, sketch, text } from "tickfold";

export default sketch({
  init: null,
  draw: () => [
    circle(520, 90, 40, "yellow"),
    rectangle(220, 260, 200, 160, "orange"),
    polygon(
      [
        [200, 260],
        [320, 160],
        [440, 260],
      ],
      "red",
    ),
    text(320, 450, "My house"),
  ],
});
