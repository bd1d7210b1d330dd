/** 1 for a bracket that opens, -1 for one that closes, and 0 for any other token. */
export const depthChange = (token: string): number =>
  Number("([{".includes(token)) - Number(")]}".includes(token));
