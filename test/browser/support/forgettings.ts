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

export const watchForgettings = (page: Page) => page.removeLocatorHandler(goOn(page));
