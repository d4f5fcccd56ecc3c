// Which compendiums Make characters offers.
import { saveSetting } from "../../foundry/data/settings.ts";
import { SYSTEM } from "../../foundry/system.ts";

/** Ticks or unticks a compendium, by its `collection` id. */
export async function offerPack(collection: string, isOffered: boolean): Promise<void> {
  const others = game.settings.get(SYSTEM, "offeredPacks").filter((choice) => choice.collection !== collection);
  await saveSetting("offeredPacks", [...others, { collection, isOffered }]);
}
