/** It stops once it has walked 100, which takes 100 / stride ticks. */
export const WALKER = `import { sketch } from "tickfold";
export default sketch({
  settings: { stride: 1, seed: 0, coat: "red" },
  init: { walked: 0, ticks: "many" },
  onTick: (state, { settings }) => ({ ...state, walked: state.walked + settings.stride }),
  stopWhen: ({ walked }) => walked >= 100,
  draw: () => [],
});
`;
