// A forgetting covers every screen for some seconds. Tests dismiss it whenever it is in the way, unless they watch it.
import type { Page } from "@playwright/test";

const goOn = (page: Page) => page.locator('#ol-forgetting .is-sinking [data-action="dismiss"]');

export const skipForgettings = (page: Page) =>
  page.addLocatorHandler(
    goOn(page),
    async (button) => {
      while (await button.count()) await button.evaluateAll(([element]) => element?.click());
    },
    { noWaitAfter: true },
  );

/** Also holds back the screen's own 8-second timer, which a slow machine would otherwise race. */
export async function watchForgettings(page: Page) {
  await page.removeLocatorHandler(goOn(page));
  await page.evaluate(() => {
    const start = setTimeout;
    Object.assign(globalThis, { setTimeout: (run, ms, ...rest) => start(run, ms === 8000 ? 600_000 : ms, ...rest) });
  });
}
