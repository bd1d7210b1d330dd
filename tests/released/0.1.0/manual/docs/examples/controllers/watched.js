let burns = 0; // A module's variables last from one turn to the next.

export function act({ ship, height }, tools) {
  const burn = ship.vy > 8 + (height ?? 0) / 5;
  if (burn && ++burns === 1) console.log("first burn at height", Math.round(height));

  // Where the ship would be in a second, without gravity.
  tools.draw({ type: "line", x: ship.x, y: ship.y, toX: ship.x + ship.vx, toY: ship.y + ship.vy });
  return { turn: 0, burn };
}
