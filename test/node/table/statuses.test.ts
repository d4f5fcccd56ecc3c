import { expect, test } from "../support/index.ts";

test("a status is an effect, which is temporary only on 13", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const { Actor } = gm.globals;
  gm.CONFIG.statusEffects = [...gm.CONFIG.statusEffects, { id: "damp", name: "Damp", img: "damp.svg" }];
  expect(gm.CONFIG.statusEffects.damp?.name).toBe(table.generation === 14 ? "Damp" : undefined);
  const actor = await Actor.create({ name: "Wren", type: Actor.TYPES[1] });
  const hooks = [];
  for (const hook of ["createActiveEffect", "deleteActiveEffect"]) player.Hooks.on(hook, () => hooks.push(hook));

  expect((await actor.toggleStatusEffect("damp", { overlay: true })).getFlag("core", "overlay")).toBe(true);
  expect(await actor.toggleStatusEffect("damp", { active: true })).toBe(true);
  await table.rest();
  const seen = player.get(actor.uuid);
  expect(seen.statuses).toEqual(new Set(["damp"]));
  expect(seen.appliedEffects.map(({ name }) => name)).toEqual(["Damp"]);
  expect(seen.temporaryEffects).toHaveLength(table.generation === 13 ? 1 : 0);

  expect(await actor.toggleStatusEffect("damp")).toBe(false);
  expect(await actor.toggleStatusEffect("damp", { active: false })).toBeUndefined();
  await table.rest();
  expect(seen.statuses.size).toBe(0);
  expect(hooks).toEqual(["createActiveEffect", "deleteActiveEffect"]);
  await expect(actor.toggleStatusEffect("dry")).rejects.toThrow('no status "dry"');
});
