export function act({ ship, pads }) {
  const pad = pads[pads.length]; // one past the end
  return { turn: 0, burn: ship.y > pad.y - 100 };
}
