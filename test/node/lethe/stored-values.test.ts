// A macro or a module can store what play never would. These tests write such values as a macro does.
import { press } from "../support/controls.ts";
import { setSetting, update } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { createSurvivor, panel, pay, place, rollPush, statusOf, track } from "../support/lethe.ts";

test("an entry of an unknown kind is ignored, and is still there after more play", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm);
  const omen = { kind: "omen", attempt: "Crows gather", threats: ["Rain"], faces: [6], pushed: true, placement: [0] };
  await update(gm, mara, { "system.ledger": { pending: omen, done: { ...omen, order: 1 } } });
  await expect(await gm.open(mara)).not.toContainText("Crows gather");
  await pay(gm, mara, 2);
  expect(statusOf(gm, mara).oblivion).toBe(2);
  expect(table.snapshot().match(/"omen"/g)).toHaveLength(2);
});

test("the track's size is read within its range", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const sheet = await gm.open(await createSurvivor(gm));
  for (const [stored, size] of [
    [1e9, 20],
    [-3, 4],
    [7.6, 8],
  ]) {
    await setSetting(gm, "trackSize", stored);
    await expect(track(sheet)).toHaveText(`0 of ${size}`);
  }
});

test("an entry's numbers and lists are read within their range, and the action can be finished", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm);
  const id = await rollPush(gm, mara, 2);
  const threats = Array.from({ length: 5000 }, (_, index) => `Peril ${index}`);
  await update(gm, mara, {
    "system.ledger": {
      [id]: { time: 1e300, order: -1, threats, faces: Array(5000).fill(1e9), draftPlacement: [0, 0, 9, -1] },
      set: { kind: "set", order: 1, oblivion: -1e9 },
    },
  });
  await expect(panel(gm).getByRole("img", { name: "6" })).toHaveCount(4);
  await expect(panel(gm).getByRole("listitem")).toHaveCount(12);
  await place(gm, "Peril 2", "Peril 3", "Peril 4");
  await press(panel(gm), "Confirm");
  expect(statusOf(gm, mara).oblivion).toBe(6);
});
