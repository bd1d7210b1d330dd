import { circle, rectangle, sketch, text } from "tickfold";

const DX = { ArrowLeft: -20, ArrowRight: 20, ArrowUp: 0, ArrowDown: 0 };
const DY = { ArrowLeft: 0, ArrowRight: 0, ArrowUp: -20, ArrowDown: 20 };
const ahead = ([x, y], way) => [x + DX[way], y + DY[way]];
const anywhere = (dice) => [20 * dice.integer(0, 31), 20 * dice.integer(0, 23)];
const isAt = (a, b) => a[0] === b[0] && a[1] === b[1];
const isOutside = ([x, y]) => x < 0 || x >= 640 || y < 0 || y >= 480;

export default sketch({
  goal: "Eat the food. Keep off the walls and your own tail.",
  tickRate: 10,
  init: { body: [[100, 240]], way: "ArrowRight", food: [400, 120], score: 0 },
  onKey: (game, way) => {
    const [head, neck = head] = game.body;
    return way in DX && !isAt(ahead(head, way), neck) ? { ...game, way } : game;
  },
  onTick: (game, { dice }) => {
    const body = [ahead(game.body[0], game.way), ...game.body];
    if (!isAt(body[0], game.food)) return { ...game, body: body.slice(0, -1) };
    return { ...game, body, food: anywhere(dice), score: game.score + 1 };
  },
  stopWhen: ({ body: [head, ...tail], score }) => {
    const hasCrashed = isOutside(head) || tail.some((part) => isAt(part, head));
    return hasCrashed && `You scored ${score}`;
  },
  draw: ({ body, food, score }) => [
    circle(food[0] + 10, food[1] + 10, 8, "red"),
    body.map(([x, y]) => rectangle(x + 1, y + 1, 18, 18, "green")),
    text(320, 20, `Score ${score}`),
  ],
});
