import { circle, rectangle, sketch, text } from "tickfold";

const newCoin = (dice) => ({ x: dice.between(20, 620), y: dice.between(220, 440) });

export default sketch({
  goal: "Collect as many coins as you can in 20 seconds.",
  settings: { gravity: 0.5, jump: 16 },
  init: ({ dice }) => ({ x: 320, y: 440, vy: 0, coin: newCoin(dice), score: 0 }),

  onKey: (game, key, { settings }) => (key === " " ? { ...game, vy: -settings.jump } : game),

  onTick: (game, { settings, held, dice }) => {
    const step = held.ArrowLeft ? -5 : held.ArrowRight ? 5 : 0;
    const x = Math.min(620, Math.max(20, game.x + step));
    const y = Math.min(440, game.y + game.vy);
    const moved = { ...game, x, y, vy: y === 440 ? 0 : game.vy + settings.gravity };
    const hasCoin = Math.hypot(x - game.coin.x, y - game.coin.y) < 30;
    return hasCoin ? { ...moved, coin: newCoin(dice), score: game.score + 1 } : moved;
  },

  stopWhen: ({ score }, { tick }) => tick >= 20 * 60 && `You collected ${score}`,

  draw: ({ x, y, coin, score }) => [
    rectangle(0, 460, 640, 20, "green"),
    circle(coin.x, coin.y, 10, "yellow"),
    circle(x, y, 20, "red"),
    text(320, 30, `Coins: ${score}`),
  ],

  always: { "the ball stays in sight": ({ x, y }) => x > 0 && x < 640 && y > 0 && y < 480 },
});
