// How the work and the memory of saving and importing a pack grow with its size. It prints figures and judges none.
import { writeFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { test } from "../browser/support/index.ts";
import { png } from "../pictures.ts";
import { compare, print, stopwatch } from "./timing.ts";

const ROUNDS = 3;

/** Each character has a portrait of its own, of 197 kB. Another `round` makes another pack. */
function packOf(count: number, round: number) {
  const files = {};
  for (let at = 0; at < count; at++) {
    const traits = "Good at: Climbing (Even glass.)\nBad at: Lying\nCarries: A rope\nWants: To see the bottom";
    files[`${at}.md`] = strToU8(
      `Name: Delver ${round} ${at}\nClimbs first. Asks later.\n${traits}\nPicture: ${at}.png`,
    );
    files[`${at}.png`] = png(at, 256);
  }
  return zipSync(files, { level: 0 });
}

/** Gives the most that the page's heap and buffers grow by while an operation runs, in MB. */
async function peakMemory(session, operation: () => Promise<unknown>) {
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

test("packs", async ({ table }, testInfo) => {
  const file = testInfo.outputPath("pack.zip");
  const gm = await table.join("Gamemaster");
  const [time, session] = [await stopwatch(gm), await gm.context().newCDPSession(gm)];
  const input = await gm.evaluateHandle(() =>
    document.body.appendChild(Object.assign(document.createElement("input"), { type: "file" })),
  );
  const results = [];
  // The first round only warms the page up.
  for (let round = 0; round <= ROUNDS; round++)
    for (const count of round ? [20, 200] : [20]) {
      writeFileSync(file, packOf(count, round));
      await input.setInputFiles(file);
      const steps = {
        Importing: (input) => [() => game.system.api.importPack(input.files[0])],
        Saving: () => [() => game.system.api.exportPack(game.packs.find(({ locked }) => !locked))],
      };
      for (const [way, make] of Object.entries(steps)) {
        const [handle, result] = [await gm.evaluateHandle(make, input), { way, count }];
        const memory = await peakMemory(session, async () => Object.assign(result, await time(handle)));
        if (round) results.push({ ...result, memory });
      }
      await gm.evaluate(() =>
        game.packs
          .find(({ locked }) => !locked)
          .deleteCompendium()
          .then(() => {}),
      );
    }
  for (const way of ["Importing", "Saving"])
    for (const figure of ["wait", "work", "memory"]) {
      const of = (count) =>
        results.flatMap((result) => (result.way === way && result.count === count ? result[figure] : []));
      const figures = compare(of(200), of(20));
      print(
        `${way} 200 characters against 20: ${figure}`,
        figure === "memory" ? figures.replaceAll(" ms", " MB") : figures,
      );
    }
});
