// What the timed benchmarks share.

export const print = (measure, figure) => console.log(`${measure.padEnd(44)} ${figure}`);

const median = (times) => times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)];

export const compare = (ours, other) =>
  `${(median(ours) / median(other)).toFixed(2)} times (${median(ours).toFixed(1)} ms against ${median(other).toFixed(1)} ms, medians of ${ours.length})`;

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
