import { AxeBuilder } from "@axe-core/playwright";
import type { CDPSession, Locator, Page } from "@playwright/test";

/** One user's page, with what tests often do there. */
export type Seat = Omit<Page, "reload"> & ReturnType<typeof helpersFor>;

type Theme = "light" | "dark";

export function helpersFor(page: Page, arrive: () => Promise<void>) {
  const reload = page.reload.bind(page);
  let devTools: CDPSession | undefined;
  return {
    /** The window or dialog whose title contains this. */
    window: (title: string | RegExp) =>
      page.locator(".application").filter({ has: page.locator(".window-title", { hasText: title }) }),

    /** Every card in the chat log, the latest one, or that of one message. */
    cards: () => page.locator("#chat .chat-message"),
    lastCard: () => page.locator("#chat .chat-message").last(),
    card: (messageId: string) => page.locator(`#chat .chat-message[data-message-id="${messageId}"]`),

    /** The latest notification that contains this. */
    notification: (text: string | RegExp = "") =>
      page.locator("#notifications .notification", { hasText: text }).last(),

    /** Opens a document's sheet, and gives its window. */
    async open(uuid: string) {
      const id = await page.evaluate(async (uuid) => {
        const { sheet } = await fromUuid(uuid);
        await sheet.render({ force: true });
        return sheet.id;
      }, uuid);
      return page.locator(`[id="${id}"]`);
    },

    /** As a GM: gives a user a level of ownership in a document. */
    give: (uuid: string, userName: string, level: "NONE" | "LIMITED" | "OBSERVER" | "OWNER" = "OWNER") =>
      page.evaluate(
        async ([uuid, userName, level]) => {
          const ownership = { [game.users.getName(userName).id]: CONST.DOCUMENT_OWNERSHIP_LEVELS[level] };
          await (await fromUuid(uuid)).update({ ownership });
        },
        [uuid, userName, level],
      ),

    /** The next six-sided dice that this page rolls show these faces. Later ones are random again. */
    forceDice: (...faces: number[]) =>
      page.evaluate((faces) => {
        const random = (globalThis.unforcedRandom ??= CONFIG.Dice.randomUniform);
        // Foundry maps 0 to the highest face.
        CONFIG.Dice.randomUniform = () => (faces.length > 0 ? 1 - (faces.shift() - 0.5) / 6 : random());
      }, faces),

    /** Who sees this user's next rolls, on either generation. */
    setVisibility: (mode: "public" | "gm" | "blind" | "self") =>
      page.evaluate(async (mode) => {
        if (game.release.generation >= 14) await game.settings.set("core", "messageMode", mode);
        else await game.settings.set("core", "rollMode", `${mode}roll`);
      }, mode),

    /** The theme of windows, and that of the interface around them, which holds the chat log. */
    setTheme: (applications: Theme, around: Theme = applications) =>
      page.evaluate(
        async (colorScheme) => {
          await game.settings.set("core", "uiConfig", { ...game.settings.get("core", "uiConfig"), colorScheme });
        },
        { applications, interface: around },
      ),

    /** Turns the screen into a touch screen, or back. */
    async setTouch(enabled: boolean) {
      devTools ??= await page.context().newCDPSession(page);
      await devTools.send("Emulation.setTouchEmulationEnabled", { enabled });
      const isCoarse = await page.evaluate(() => matchMedia("(pointer: coarse)").matches);
      if (isCoarse !== enabled) throw new Error("The browser did not change its kind of pointer.");
    },

    /** Drops a document on an element, as if dragged from the sidebar or a compendium. */
    async drop(uuid: string, target: Locator) {
      const dataTransfer = await page.evaluateHandle(async (uuid) => {
        const transfer = new DataTransfer();
        transfer.setData("text/plain", JSON.stringify((await fromUuid(uuid)).toDragData()));
        return transfer;
      }, uuid);
      for (const type of ["dragenter", "dragover", "drop"]) await target.dispatchEvent(type, { dataTransfer });
    },

    /** What axe finds wrong in these elements, one line each: `expect(await seat.axe(sheet)).toEqual([])`. */
    async axe(target: Locator, rules?: string[]) {
      const hasAxe = await target.evaluateAll(async (roots) => {
        // Contrast cannot be judged in the middle of a fade.
        const ending = roots
          .flatMap((root) => root.getAnimations({ subtree: true }))
          .filter(({ effect }) => effect.getComputedTiming().endTime !== Infinity);
        await Promise.allSettled(ending.map(({ finished }) => finished));
        for (const root of roots) root.toggleAttribute("data-axe", true);
        return "axe" in globalThis;
      });
      // Unless it is given another script, the builder sends all of axe to the page again, twice for each run.
      const { violations } = await new AxeBuilder({ page, ...(hasAxe && { axeSource: "undefined" }) })
        .options({ resultTypes: ["violations"], ...(rules && { runOnly: rules }) })
        .include("[data-axe]")
        .setLegacyMode()
        .analyze();
      await target.evaluateAll((roots) => roots.forEach((root) => root.removeAttribute("data-axe")));
      return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
    },

    /** Holds back all that this page sends and receives until `release`, to stage a race exactly. */
    hold: () =>
      page.evaluate(() => {
        wire.held ??= new Promise((release) => (wire.release = release));
      }),
    release: () =>
      page.evaluate(() => {
        wire.release();
        wire.held = undefined;
      }),

    /** Reloads, and waits until the game is ready again. */
    async reload() {
      await reload();
      await arrive();
    },
  };
}
