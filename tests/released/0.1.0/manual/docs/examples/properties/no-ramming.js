// No car drives into one that stands still.
export default (world, previous) => {
  /** The collision that has just sent a car back, if one has. */
  const crashOf = (seat) => {
    const { resets, lastReset } = world.cars[seat];
    const isNew = resets > previous.cars[seat].resets;
    return isNew && lastReset.cause.type === "collision" ? lastReset.cause : null;
  };
  const stood = (seat, { at }) => at.x === previous.cars[seat].x && at.y === previous.cars[seat].y;

  return world.cars.every((_, seat) => {
    const own = crashOf(seat);
    const theirs = own && crashOf(own.other);
    return !theirs || theirs.other !== seat || stood(seat, own) || !stood(own.other, theirs);
  });
};
