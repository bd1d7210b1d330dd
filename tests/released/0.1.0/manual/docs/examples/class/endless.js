export function act() {
  while (true); // This one never answers, to show how a timeout is reported.
}
