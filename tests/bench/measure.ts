/** What every benchmark shares: timing that is fair on a busy machine, and printing. */

export const cpuMs = () => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
};

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * Runs the contenders in turn, round after round, so that all meet the same machine. The first
 * round warms up. Each returns a figure, and gets back its median.
 */
export const interleaved = async (contenders, rounds = 7) => {
  const figures = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  for (let round = 0; round <= rounds; round++)
    for (const [name, contender] of Object.entries(contenders)) {
      const figure = await contender();
      if (round > 0) figures[name].push(figure);
    }
  return Object.fromEntries(Object.entries(figures).map(([name, all]) => [name, median(all)]));
};

/** The CPU milliseconds that one call takes, from as many calls as fill `ms`. */
export const cpuPerCall = (action, ms = 200) => {
  const began = cpuMs();
  let calls = 0;
  for (let batch = 1; cpuMs() - began < ms; batch = Math.ceil(calls / 4))
    for (let left = batch; left > 0; left--, calls++) action();
  return (cpuMs() - began) / calls;
};

export const wallMs = async (action) => {
  const began = performance.now();
  await action();
  return performance.now() - began;
};

export const figure = (value, digits = 3) => Number(value.toPrecision(digits)).toLocaleString("en");

/** A figure beside its target. A miss is printed as one, and fails the benchmark. */
export const against = (value, { least = -Infinity, most = Infinity }, unit = "×") => {
  const isMet = value >= least && value <= most;
  if (!isMet) process.exitCode = 1;
  const target = most === Infinity ? `≥ ${least}` : `≤ ${most}`;
  return `${figure(value)}${unit} (${isMet ? "target" : "MISSED"} ${target})`;
};

export const printTable = (head, rows) => {
  for (const cells of [head, head.map(() => "---"), ...rows])
    console.log(`| ${cells.join(" | ")} |`);
  console.log();
};
