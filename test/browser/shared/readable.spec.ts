import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "../support/index.ts";
import { createDelver, createSurvivor, rollAction, rollTrials } from "./cast.ts";
import { faintOn } from "./measures.ts";
import { walk, WALKS } from "./walks.ts";

/** Only what the system draws is judged, not the frames that Foundry puts around it. */
async function unreadable(seat, surface, rules = undefined) {
  await surface.evaluateAll((roots) => roots.forEach((root) => root.toggleAttribute("data-judged", true)));
  const axe = new AxeBuilder({ page: seat }).include("[data-judged]").setLegacyMode();
  const { violations } = await (rules ? axe.withRules(rules) : axe).analyze();
  await surface.evaluateAll((roots) => roots.forEach((root) => root.removeAttribute("data-judged")));
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  return [...found, ...(await surface.evaluateAll(faintOn))];
}

/** With windows and chat in opposite themes and then swapped, each surface is seen in both. */
async function inBothThemes(seat, surface) {
  await seat.setTheme("light", "dark");
  const faults = await unreadable(seat, surface);
  await seat.setTheme("dark", "light");
  // A theme changes only colours.
  return [...faults, ...(await unreadable(seat, surface, ["color-contrast", "link-in-text-block"]))];
}

for (const [name, route] of Object.entries(WALKS)) {
  test(`axe finds nothing and all text has contrast, in both themes: ${name}`, async ({ table }) => {
    test.setTimeout(480_000);
    expect(await walk(table, route, { inspect: inBothThemes })).toEqual([]);
  });
}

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
      expect(await unreadable(gm, gm.locator("#chat .message-content, .ol-window .window-content"))).toEqual([]);
    }
  }

  // The measure itself: ink that is too faint is noticed, even where axe cannot decide.
  await sheets[0].locator(".ol").evaluate((root) => root.style.setProperty("--ol-glow", "#999"));
  expect(await sheets[0].evaluateAll(faintOn)).not.toEqual([]);
});
