// How the work and the memory of saving and importing a pack grow with its size. It prints figures and judges none.
import { writeFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { test } from "../browser/support/index.ts";
import { png } from "../pictures.ts";
import { costMeter, printGrowth } from "./timing.ts";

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

test("packs", async ({ table }, testInfo) => {
  const file = testInfo.outputPath("pack.zip");
  const gm = await table.join("Gamemaster");
  const cost = await costMeter(gm);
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
        const result = await cost(await gm.evaluateHandle(make, input));
        if (round) results.push({ ...result, way, count });
      }
      await gm.evaluate(() =>
        game.packs
          .find(({ locked }) => !locked)
          .deleteCompendium()
          .then(() => {}),
      );
    }
  for (const way of ["Importing", "Saving"]) {
    const of = (count) => results.filter((result) => result.way === way && result.count === count);
    printGrowth(`${way} a pack of 200 characters, against 20`, of(200), of(20));
  }
});
