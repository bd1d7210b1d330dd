// This one has a mistake, to show how a fault is reported: the field is `spots`.
export function act(observation) {
  const [first] = observation.spot;
  return { type: "move", angle: first.y > observation.self.y ? 0.1 : -0.1 };
}
