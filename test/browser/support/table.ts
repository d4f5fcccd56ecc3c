import type { Browser, BrowserContext, Page, Request } from "@playwright/test";
import { skipForgettings } from "./forgettings.ts";
import { helpersFor, type Seat } from "./seat.ts";
import { tapSockets } from "./wire.ts";

export interface JoinOptions {
  touch?: boolean;
  reducedMotion?: boolean;
  /** A code from the manifest's `languages`. */
  language?: string;
  viewport?: { width: number; height: number };
  /** Called before the page loads anything, to watch or reroute its requests. */
  prepare?: (page: Page) => unknown;
}

const isLicensed = Boolean(process.env.FOUNDRY_URL);

/** A world and the users who have joined it. */
export class Table {
  readonly url: string;
  readonly generation: number;
  readonly #browser: Browser;
  readonly #contexts = new Set<BrowserContext>();
  readonly #pages = new Set<Page>();
  readonly #fetching = new Map<Request, Page>();
  readonly #errors = new Set<string>();
  // Foundry complains of any window under 768 pixels high.
  readonly #allowed: (string | RegExp)[] = isLicensed ? [/requires a .*(resolution|window dimensions)/] : [];
  #resting = Promise.resolve();
  #delay = { lag: 0, jitter: 0 };

  constructor(browser: Browser, url: string, generation?: number) {
    this.#browser = browser;
    this.url = url;
    this.generation = generation;
  }

  /** Joins as "Gamemaster", "Assistant" or "Player 1" to "Player 8", in a browser context of its own. */
  async join(user: string, options: JoinOptions = {}): Promise<Seat> {
    const context = await this.#browser.newContext({
      hasTouch: options.touch ?? false,
      reducedMotion: options.reducedMotion ? "reduce" : "no-preference",
      viewport: options.viewport ?? { width: 1280, height: 720 },
    });
    await context.addInitScript(tapSockets);
    await context.addInitScript(
      (settings) => {
        if (location.protocol === "about:") return;
        for (const [key, value] of Object.entries(settings)) localStorage[key] ??= JSON.stringify(value);
      },
      { "core.language": options.language ?? "en", "core.noCanvas": true },
    );
    const page = await context.newPage();
    this.#watch(page, user);
    await skipForgettings(page);
    await options.prepare?.(page);

    await (isLicensed ? joinByForm : joinDirectly)(page, this.url, user);
    await this.#arrive(page);
    this.#pages.add(page);
    // What a system fetches and posts as it starts, such as its welcome, must not land in the middle of a test.
    await this.rest();
    return Object.assign(
      page,
      helpersFor(page, () => this.#arrive(page)),
    );
  }

  /** `const [gm, ann, bo] = await table.joinAll("Gamemaster", "Player 1", "Player 2")` */
  joinAll(...users: string[]) {
    return Promise.all(users.map((user) => this.join(user)));
  }

  /** Changes the lag from now on, so that a test can set its scene at full speed. */
  async setLag(lag: number, jitter = 0) {
    this.#delay = { lag, jitter };
    await Promise.all([...this.#pages].map((page) => this.#slow(page)));
  }

  /** Waits until every write, and every write that it sets off, has reached every page that is not held. */
  rest() {
    // Two waits at once would each take the other's questions for traffic, and neither would end.
    return (this.#resting = this.#resting.catch(() => {}).then(() => this.#untilQuiet()));
  }

  async #untilQuiet() {
    // The server answers in order. So once each page has had an answer, the server has seen all that was sent before;
    // and if a second question brings nothing but its answer, nothing is on its way back either.
    let before = new Map();
    for (let quiet = false; !quiet;) {
      const pages = [...this.#pages];
      const counts = await Promise.all(pages.map((page) => page.evaluate(askServer)));
      quiet = this.#fetching.size === 0 && pages.every((page, index) => counts[index] - before.get(page) <= 2);
      before = new Map(pages.map((page, index) => [page, counts[index]]));
    }
  }

  /** Admits errors that contain this. Any other page error or console.error fails the test. */
  allowError(text: string | RegExp) {
    this.#allowed.push(text);
  }

  get errors() {
    const matches = (error, text) => (typeof text === "string" ? error.includes(text) : text.test(error));
    return [...this.#errors].filter((error) => !this.#allowed.some((text) => matches(error, text)));
  }

  async close() {
    await Promise.all([...this.#contexts].map((context) => context.close()));
  }

  #watch(page: Page, user: string) {
    this.#contexts.add(page.context());
    // A request cut short by leaving the page may never report its end.
    const abandon = () => this.#fetching.forEach((asker, request) => asker === page && this.#fetching.delete(request));
    page.on("framenavigated", abandon);
    page.on("close", abandon);
    page.on("close", () => this.#pages.delete(page));
    page.on("pageerror", (error) =>
      this.#errors.add(`${user}: ${(error.stack || error.message).split("\n", 4).join("\n")}`),
    );
    page.on("console", (message) => {
      if (message.type() === "error") this.#errors.add(`${user}: ${message.text()} (${message.location().url})`);
    });
    // Templates, scripts and styles load on first use, and what they are for happens only after that.
    const isAwaited = (request) => ["fetch", "script", "stylesheet"].includes(request.resourceType());
    page.on("request", (request) => isAwaited(request) && this.#fetching.set(request, page));
    page.on("requestfinished", (request) => this.#fetching.delete(request));
    page.on("requestfailed", (request) => this.#fetching.delete(request));
  }

  async #arrive(page: Page) {
    try {
      await page.waitForFunction(() => globalThis.game?.ready === true && ui.sidebar.rendered, null, {
        timeout: isLicensed ? 120_000 : 30_000,
      });
    } catch (cause) {
      throw new Error(["The game never became ready.", ...this.errors].join("\n"), { cause });
    }
    if (isLicensed) await page.evaluate(clearDesk);
    await this.#slow(page);
  }

  #slow(page: Page) {
    return page.evaluate((delay) => void Object.assign(wire, delay), this.#delay);
  }
}

async function joinByForm(page: Page, url: string, user: string) {
  await page.goto(`${url}/join`);
  const users = page.locator("select[name=userid]");
  await users.locator("option", { hasText: /\S/ }).first().waitFor({ state: "attached" });
  await users.evaluate((select: HTMLSelectElement, user) => {
    const option = [...select.options].find(({ label }) => label.trim() === user);
    if (!option) throw new Error(`This world has no user named "${user}".`);
    // Foundry greys out a user who is online, but tests need one user in two tabs.
    option.disabled = false;
    option.selected = true;
  }, user);
  await page.locator("button[name=join]").click();
  await page.waitForURL(/\/game\b/);
}

/** The practice table only stores the user that its form is given. Leaving out the form saves loading a page. */
async function joinDirectly(page: Page, url: string, user: string) {
  const users = await (await fetch(`${url}/users.json`)).json();
  const id = users.find(({ name }) => name === user)?._id;
  if (!id) throw new Error(`This world has no user named "${user}".`);
  await page.addInitScript((id) => {
    if (location.protocol !== "about:") localStorage["practice-table.user"] ??= id;
  }, id);
  await page.goto(`${url}/game`);
}

/** In the page: one question to the server and a frame to draw in. Gives the count of messages so far. */
async function askServer() {
  if (!wire.held) await game.packs.contents[0].getDocuments({ _id: "0000000000000000" });
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  return wire.messages;
}

/** In the page: Foundry greets a new browser with a tour, a window to choose a character, and its sidebar shut. */
async function clearDesk() {
  foundry.nue.Tour.activeTour?.exit();
  for (const app of foundry.applications.instances.values()) if (app.options.window.frame) await app.close();
  ui.sidebar.expand();
}
