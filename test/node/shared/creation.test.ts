import { enter, field } from "../support/controls.ts";
import { stored, update } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { createDelvers } from "../support/oubliettes.ts";

test("a token that was named on its own keeps that name, and a name cannot be blanked", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren] = await createDelvers(gm, "Wren");
  await update(gm, wren, { "prototypeToken.name": "Hooded stranger" });
  const name = field(await gm.open(wren), "Name");
  await enter(name, "Wren the Bold");

  await enter(name, "");
  await expect(gm.notification()).toContainText("That needs a name.");
  await expect(name).toHaveValue("Wren the Bold");
  await enter(name, "x".repeat(501));
  await expect(gm.notification()).toContainText("the limit is 500");
  await expect(name).toHaveValue("x".repeat(501));
  expect(await stored(gm, wren)).toMatchObject({ name: "Wren the Bold", prototypeToken: { name: "Hooded stranger" } });
});
