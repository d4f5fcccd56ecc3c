import { press } from "../support/controls.ts";
import { expect, test } from "../support/index.ts";
import { confirmAction, panel, pay, rollAction, seatMara, undoAction } from "../support/lethe.ts";

const lines = (client, id) => client.game.messages.get(id).export().split("\n");

test("the exported chat log says what the cards show, and nothing of a hidden one", async ({ table }) => {
  const { gm, player, others, mara } = await seatMara(table, "Player 2");
  await pay(player, mara, 5);
  const id = await rollAction(player, mara, [4], { attempt: "Cross the ward", push: true });
  await confirmAction(player, id, { placement: [0, null], forget: "Mend" });
  expect(lines(gm, id).slice(-6)).toEqual([
    "Cross the ward",
    "Pushed",
    "Mara rolls 4.",
    "The lamp dies (die: 4): A glancing blow",
    "They hear us: No die: lands in full",
    "The action succeeds. Oblivion 5 + 4 filled the track. The water took “Mend”.",
  ]);

  const forgetting = gm.game.messages.contents.at(-1).id;
  expect(lines(gm, forgetting).at(-1)).toBe("Mara forgets “Mend”.");
  await undoAction(gm, id);
  expect(lines(gm, forgetting).at(-1)).toMatch(/^Undone by the GM/);
  await press(panel(gm), "Cancel this action");
  expect(lines(gm, id).at(-1)).toBe("Cancelled. Nothing was spent.");

  await player.setVisibility("gm");
  const hidden = await rollAction(player, mara, [4], { attempt: "Read the diary", push: true });
  expect(lines(others[0], hidden).join()).not.toMatch(/diary|lamp/);
});
