import { expect, test } from "../support/index.ts";
import { createDelver, createSurvivor, rollAction, rollTrials } from "./cast.ts";
import { faintOn } from "./measures.ts";

test("windows and cards each follow their own theme, and whispers stay readable", async ({ table }) => {
  test.slow();
  const gm = await table.join("Gamemaster", { reducedMotion: true });
  const [wren, mara] = [await createDelver(gm), await createSurvivor(gm)];
  await gm.setVisibility("blind");
  await rollTrials(gm, wren, 5);
  await gm.setVisibility("gm");
  await rollAction(gm, mara, { threats: ["Noise"], using: ["Nurse"] }, 2);
  const sheets = [await gm.open(wren), await gm.open(mara)];
  await expect(gm.cards()).toHaveCount(3);

  const themeOf = (scope) =>
    scope.locator(".ol").evaluateAll((roots) => {
      const isPale = (root) => +/\d+/.exec(getComputedStyle(root).backgroundColor)[0] > 128;
      return [...new Set(roots.map((root) => (isPale(root) ? "light" : "dark")))];
    });
  for (const windows of ["light", "dark"] as const) {
    for (const chat of ["light", "dark"] as const) {
      await gm.setTheme(windows, chat);
      for (const sheet of sheets) expect(await themeOf(sheet)).toEqual([windows]);
      expect(await themeOf(gm.cards())).toEqual([chat]);
      const drawn = gm.locator("#chat .message-content, .ol-window .window-content");
      expect([...(await gm.axe(drawn)), ...(await drawn.evaluateAll(faintOn))]).toEqual([]);
    }
  }

  // The measure itself: ink that is too faint is noticed, even where axe cannot decide.
  await sheets[0].locator(".ol").evaluate((root) => root.style.setProperty("--ol-glow", "#999"));
  expect(await sheets[0].evaluateAll(faintOn)).not.toEqual([]);
});
