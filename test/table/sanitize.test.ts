import { expect, test } from "vitest";
import { newWorld } from "../../tools/table/server/new-world.ts";
import { World } from "../../tools/table/server/world.ts";

const [DIRTY, CLEAN] = ['<p class="a" onclick="x()">Hi</p><script>x()</script>', '<p class="a">Hi</p>'];
const documentTypes = {
  Actor: { hero: { htmlFields: ["notes", "scenes.*.text"] } },
  Item: { tool: { htmlFields: ["uses.*"] } },
};

function writer() {
  const world = new World({ id: "x", title: "X", version: "1", documentTypes }, new Map(), newWorld([]), 14);
  const gm = world.users.find(({ name }) => name === "Gamemaster");
  return (action, kind, data, parent = null) =>
    world.apply(gm._id, { action, kind, parent, pack: null, data: [data], options: {} }).data[0];
}

test("the server cleans the fields that system.json declares, and no others", () => {
  const write = writer();
  const tool = (text) => ({ _id: "a", type: "tool", system: { uses: [text] } });
  const { _id, system, items } = write("create", "Actor", {
    type: "hero",
    system: { notes: DIRTY, other: DIRTY },
    items: [tool(DIRTY)],
  });
  expect([system, items]).toEqual([{ notes: CLEAN, other: DIRTY }, [tool(CLEAN)]]);

  const scenes = (text) => ({ "==scenes": { one: { text } } });
  expect(write("update", "Actor", { _id, system: scenes(DIRTY) }).system).toEqual(scenes(CLEAN));
  const item = write("update", "Item", { _id: "a", system: { uses: [DIRTY] } }, { kind: "Actor", id: _id });
  expect(item.system.uses).toEqual([CLEAN]);
});

test("the server cleans a journal's text", () => {
  const { pages } = writer()("create", "JournalEntry", { pages: [{ _id: "a", text: { content: DIRTY } }] });
  expect(pages[0].text.content).toBe(CLEAN);
});
