// `npm run test:foundry`, with the practice table standing where a licensed Foundry would.
import { execFile } from "node:child_process";
import { dirname } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { buildUnderTest, ROOT } from "../../../tools/project.ts";
import { expect, test } from "./index.ts";
import { readWorld, TEST_WORLD } from "./test-world.ts";

function testFoundry(url) {
  const args = [
    "--import",
    "tsx",
    "tools/browser/foundry.ts",
    url,
    "--grep=makes a mess",
    "--output",
    test.info().outputPath(),
  ];
  const env = { ...process.env, BUILD_DIR: dirname(buildUnderTest().system) };
  return new Promise((resolve) => {
    execFile(process.execPath, args, { cwd: ROOT, env }, (error, out, err) =>
      resolve({ failed: Boolean(error), output: stripVTControlCharacters(out + err) }),
    );
  });
}

test("any other world is refused, and nothing is written to it", { tag: "@table" }, async ({ table }) => {
  const witness = await table.join("Player 8");
  const before = await witness.evaluate(readWorld);
  expect(await testFoundry(table.url)).toEqual({
    failed: true,
    output: expect.stringContaining('Refusing to test in the world "practice"'),
  });
  await table.rest();
  expect(await witness.evaluate(readWorld)).toEqual(before);
});

test.describe("the test world", { tag: "@table" }, () => {
  test.use({ practice: { worldId: TEST_WORLD, prefix: "vtt" } });

  test("gets the users it lacks, keeps what it had, and loses what a test made", async ({ table }) => {
    test.slow();
    const [gm, witness] = await table.joinAll("Gamemaster", "Player 8");
    await gm.evaluate(() => Actor.create({ name: "Was here", type: "survivor" }).then(() => {}));
    await table.rest();
    const before = await witness.evaluate(readWorld);
    await gm.evaluate(() =>
      game.users
        .getName("Player 1")
        .delete()
        .then(() => {}),
    );
    await gm.close();

    const { failed, output } = await testFoundry(`${table.url}/join`);
    expect(failed, output).toBe(false);
    expect(output).toMatch(/Left out.*any other world is refused.*the tests need: Player 1\..*\b1 passed/s);
    await table.rest();
    expect(await witness.evaluate(readWorld)).toEqual(before);
  });
});
