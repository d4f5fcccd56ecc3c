// How redrawing and telling a story grow with its length, and with the number of stories in the world.
import { test } from "./more-tables.ts";
import { NARRATION } from "./narration.ts";
import { playStories } from "./played-world.ts";
import { byTurns, compare, costMeter, print, printGrowth, stopwatch } from "./timing.ts";

const STEPS = 4;
const REDRAWS = 20;

/** A GM on a freshly loaded page, with the story's sheet open. */
async function seatInWorld(table, type, stories, steps) {
  const gm = await table.join("Gamemaster");
  const uuid = await playStories(gm, type, stories, steps);
  await gm.reload();
  return { table, gm, uuid, sheet: await gm.open(uuid), time: await stopwatch(gm), cost: await costMeter(gm) };
}

/** Leaves an action on the panel, at what could go wrong. */
async function askTable({ table, gm }) {
  await gm.locator("#ol-bar .ol-bar-rolls button").first().click();
  for (const line of [NARRATION.attempts[0], ...NARRATION.threats.slice(0, 2)]) {
    await gm.locator("#ol-action").getByRole("textbox").fill(line);
    await gm.keyboard.press("Enter");
    await table.rest();
  }
}

/** The work of one redraw. As after a change, the view is compared with the last one, drawn and laid out. */
async function redraw({ gm, time }, window) {
  const steps = await window.evaluateHandle(({ id }, redraws) => {
    const application = foundry.applications.instances.get(id);
    const redrawAll = async () => {
      for (let done = 0; done < redraws; done++) {
        await application.refresh();
        await application.render();
        document.body.getBoundingClientRect();
      }
    };
    return [redrawAll];
  }, REDRAWS);
  await gm.bringToFront();
  return (await time(steps)).work / REDRAWS;
}

/** Each gives the steps that tell a story, in the page. */
const TELLINGS = {
  "Writing the journal": async () => {
    await JournalEntry.deleteDocuments([], { deleteAll: true });
    return [() => game.system.api.writeChronicle()];
  },
  "Writing it again": () => [() => game.system.api.writeChronicle()],
  "The recap": () => [() => game.system.api.recap()],
  "The book": () => {
    // The book is done when its file is made.
    const createObjectURL = URL.createObjectURL.bind(URL);
    const save = (done) => {
      URL.createObjectURL = (file) => (done(), (URL.createObjectURL = createObjectURL)(file));
      document.querySelector("[data-action=saveBook]").click();
    };
    return [() => new Promise(save)];
  },
};

for (const type of ["campaign", "journey"] as const) {
  test(`growth of a ${type}`, async ({ newTable }) => {
    const worlds = [
      await seatInWorld(await newTable(), type, 1, STEPS),
      await seatInWorld(await newTable(), type, 1, 10 * STEPS),
      await seatInWorld(await newTable(), type, 10, STEPS),
    ];
    const [asLong, asMany] = [`a ${type} ten times as long`, `ten times the ${type}s`];

    const windows = { "The bar": ({ gm }) => gm.locator("#ol-bar"), "The GM's scene page": ({ sheet }) => sheet };
    if (type === "journey") {
      for (const world of worlds) await askTable(world);
      windows["The panel"] = ({ gm }) => gm.locator("#ol-action");
    }
    for (const [name, windowIn] of Object.entries(windows)) {
      const [plain, long, many] = await byTurns(15, worlds, (world) => redraw(world, windowIn(world)));
      print(`${name}, ${asLong}`, compare(long, plain), "at most 1.5");
      print(`${name}, ${asMany}`, compare(many, plain), "at most 1.5");
    }

    for (const { sheet } of worlds) await sheet.getByRole("button", { name: "Story", exact: true }).click();
    for (const [name, steps] of Object.entries(TELLINGS)) {
      const [plain, long, many] = await byTurns(3, worlds, async ({ gm, cost }) =>
        cost(await gm.evaluateHandle(steps)),
      );
      printGrowth(`${name}, ${asLong}`, long, plain);
      printGrowth(`${name}, ${asMany}`, many, plain);
    }
  });
}
