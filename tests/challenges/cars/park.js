let lane;

// Drives to a point on the spot's line, on the side of the middle, and then slides along the line.
export function act({
  self,
  spots: [spot],
  constants: { squareSize, tolerance, turnLimit, width },
}) {
  lane ??= spot.axis + (spot.x > width / 2 ? 0 : Math.PI);
  const [dx, dy] = [spot.x - self.x, spot.y - self.y];
  const ahead = dx * Math.cos(lane) + dy * Math.sin(lane);
  const left = dy * Math.cos(lane) - dx * Math.sin(lane);
  const turnTo = (heading) =>
    Math.atan2(Math.sin(heading - self.heading), Math.cos(heading - self.heading));
  if (Math.hypot(dx, dy) < squareSize / 2 && Math.abs(turnTo(lane)) < tolerance)
    return { type: "claim", spot: 0 };

  const isFar = Math.abs(left) > 60;
  const wanted =
    lane + (isFar ? Math.atan2(left - 50 * Math.sign(left), ahead - 120) : Math.atan(left / 18));
  return { type: "move", angle: Math.max(-turnLimit, Math.min(turnLimit, turnTo(wanted))) };
}
