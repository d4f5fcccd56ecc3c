// What the timed benchmarks share.

export const print = (measure, figure, goal = "") =>
  console.log(`${measure.padEnd(60)} ${figure}${goal && `. Goal: ${goal}`}`);

export const median = (times) => times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)];

export const compare = (ours, other, unit = "ms") =>
  `${(median(ours) / median(other)).toFixed(2)} times (${median(ours).toFixed(1)} ${unit} against ${median(other).toFixed(1)}, medians of ${ours.length})`;

/** Measures each side in turn, round after round, and gives each side's results. The first round only warms up. */
export async function byTurns(rounds: number, sides, measure) {
  const results = sides.map(() => []);
  for (let round = 0; round <= rounds; round++)
    for (const [index, side] of sides.entries()) results[index].push(await measure(side));
  return results.map((all) => all.slice(1));
}

/** Long enough for every redraw that a write sets off. */
const QUIET_MS = 60;

/**
 * Gives a function that runs steps in a seat's page, with a pause after each, and adds up two times: the `wait` until
 * each step is answered, and the `work` of the page's main thread, which includes the redraws that follow.
 */
export async function stopwatch(seat) {
  const session = await seat.context().newCDPSession(seat);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const workSoFar = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value * 1000;
  return async (steps) => {
    const before = await workSoFar();
    const wait = await steps.evaluate(async (steps, pause) => {
      let total = 0;
      for (const step of steps) {
        const start = performance.now();
        await step();
        total += performance.now() - start;
        await new Promise((resume) => setTimeout(resume, pause));
      }
      return total;
    }, QUIET_MS);
    return { wait, work: (await workSoFar()) - before };
  };
}

/** Gives the most that the page's heap and buffers grow by while an operation runs, in MB. */
export async function peakMemory(session, operation: () => Promise<unknown>) {
  const now = async () => {
    const { usedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
    return (usedSize + backingStorageSize) / 2 ** 20;
  };
  await session.send("HeapProfiler.collectGarbage");
  const samples = [await now()];
  const timer = setInterval(() => void now().then((sample) => samples.push(sample)), 10);
  await operation().finally(() => clearInterval(timer));
  return Math.max(...samples, await now()) - samples[0];
}

/** Gives a function that runs steps as the `stopwatch` does, and gives their `memory` too. */
export async function costMeter(seat) {
  const [time, session] = [await stopwatch(seat), await seat.context().newCDPSession(seat)];
  return async (steps) => {
    let times;
    const memory = await peakMemory(session, async () => (times = await time(steps)));
    return { ...times, memory };
  };
}

/** Prints what a `costMeter` gave at ten times the size, against what it gave at the plain size. */
export function printGrowth(measure, large, small) {
  const of = (figure) => [large, small].map((costs) => costs.map((cost) => cost[figure]));
  print(`${measure}: work`, compare(...of("work")), "at most 12");
  print(`${measure}: memory`, compare(...of("memory"), "MB"), "at most 12");
}
