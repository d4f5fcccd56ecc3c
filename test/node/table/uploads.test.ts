import { expect, test } from "../support/index.ts";

test("an upload needs its folder and the permission, and fails without rejecting", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const folder = "worlds/practice/my art";
  const picker = (client) => client.foundry.applications.apps.FilePicker.implementation;
  const upload = (client, name) => picker(client).upload("data", folder, new File(["a"], name), {}, { notify: false });
  expect(await upload(gm, "a.png")).toBe(false);
  await expect(picker(gm).createDirectory("data", `${folder}/deeper`)).rejects.toThrow("ENOENT");
  await picker(gm).createDirectory("data", folder);
  await expect(picker(gm).createDirectory("data", folder)).rejects.toThrow("EEXIST");
  expect(await upload(gm, "a.png")).toMatchObject({ status: "success", path: "worlds/practice/my%20art/a.png" });
  expect([await upload(gm, "a.js"), await upload(gm, "../../a.png"), await upload(player, "a.png")]).toEqual([
    false,
    false,
    false,
  ]);
  await gm.game.settings.set("core", "permissions", { FILES_UPLOAD: [1] });
  expect(await upload(player, "a.png")).toMatchObject({ status: "success" });
});
