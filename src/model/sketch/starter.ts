/** The small game that `tickfold init sketch` writes. */
export const SKETCH_STARTER = `import { circle, rectangle, sketch, text } from "tickfold";

export default sketch({
  title: "Catch",
  goal: "Catch the ball with the paddle. Three misses end the game.",
  // Each setting is also a field of the page's Settings form.
  settings: { gravity: 0.1, paddleSpeed: 7 },

  // The state is all that the game remembers. Each function below returns a new one.
  init: { paddle: 320, x: 320, y: 0, vy: 0, caught: 0, missed: 0 },

  onTick: (game, { settings, held, dice }) => {
    const way = held.ArrowLeft ? -1 : held.ArrowRight ? 1 : 0;
    const paddle = Math.min(590, Math.max(50, game.paddle + way * settings.paddleSpeed));
    if (game.y < 440) return { ...game, paddle, y: game.y + game.vy, vy: game.vy + settings.gravity };

    const next = { ...game, paddle, x: dice.between(20, 620), y: 0, vy: 0 };
    const isCaught = Math.abs(game.x - paddle) < 60;
    return isCaught ? { ...next, caught: game.caught + 1 } : { ...next, missed: game.missed + 1 };
  },

  stopWhen: ({ caught, missed }) => missed >= 3 && \`You caught \${caught}\`,

  draw: ({ paddle, x, y, caught, missed }) => [
    text(320, 30, \`Caught \${caught}, missed \${missed}\`),
    circle(x, y, 10, "orange"),
    rectangle(paddle - 50, 450, 100, 12, "blue"),
  ],

  // "npm run check" searches for keys that make one of these false.
  always: { "the paddle stays in sight": ({ paddle }) => paddle >= 50 && paddle <= 590 },
});
`;
