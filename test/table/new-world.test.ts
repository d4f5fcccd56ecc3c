import { expect, test } from "vitest";
import { newWorld } from "../../tools/table/server/new-world.ts";
import { storeOf } from "../../tools/table/server/packs.ts";

const pack = (type, ...documents) => ({ metadata: { type }, documents: storeOf(documents) });
const scenes = pack("Scene", { _id: "hall" }, { _id: "cave" });

test("a new world holds the first adventure, and opens on the first Scene that it names", () => {
  const guide = { _id: "guide", text: "Compendium.toy.scenes.Scene.gone, then Compendium.toy.scenes.Scene.cave" };
  const adventures = pack(
    "Adventure",
    { _id: "a", actors: [{ _id: "foe" }], journal: [guide] },
    { _id: "b", items: [{}] },
  );
  const world = newWorld([pack("Actor", { _id: "hero", name: "Ash" }), adventures, scenes]);
  expect(world).toMatchObject({
    actors: [{ _id: "foe" }, { name: "Ash" }],
    journal: [guide],
    items: [],
    scenes: [{ _id: "cave", active: true }],
  });
});

test("without an adventure it opens on the first Scene, and without packs on none", () => {
  expect(newWorld([scenes]).scenes).toMatchObject([{ _id: "hall", active: true }]);
  expect(newWorld([]).scenes).toEqual([]);
});
