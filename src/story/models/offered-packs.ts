// Which compendiums Make characters offers.
import { requireGM } from "../../foundry/data/permissions.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import { saveSetting } from "../../foundry/data/settings.ts";
import { SYSTEM } from "../../foundry/system.ts";
import type { Game } from "../game.ts";

export interface CharacterPack {
  collection: string;
  title: string;
  /** The uuids of its characters of one game, by name. */
  uuids: string[];
  isSamples: boolean;
  /** Undefined for somebody else's that the GM has neither ticked nor unticked. */
  isOffered: boolean | undefined;
}

export const samplesCollection = ({ characterPack }: Game): string => `${SYSTEM}.${characterPack}`;

/** Gives the compendiums that hold characters of a game, with the system's own last. It reads only their indexes. */
export function characterPacks(definition: Game): CharacterPack[] {
  const choices = game.settings.get(SYSTEM, "offeredPacks");
  const packs = game.packs.filter(({ documentName }) => documentName === "Actor");
  const described = packs.map(({ collection, title, index }) => {
    const entries: { uuid: string; name?: string; type?: unknown }[] = index.contents;
    const uuids = entries
      .filter(({ type }) => type === definition.characterType)
      .sort((a, b) => (a.name ?? "").localeCompare(b.name ?? "") || a.uuid.localeCompare(b.uuid))
      .map(({ uuid }) => uuid);
    const isSamples = collection === samplesCollection(definition);
    const isOffered = choices.find((choice) => choice.collection === collection)?.isOffered ?? (isSamples || undefined);
    return { collection, title, uuids, isSamples, isOffered };
  });
  return described
    .filter(({ uuids }) => uuids.length)
    .sort((a, b) => Number(a.isSamples) - Number(b.isSamples) || a.title.localeCompare(b.title));
}

/** Ticks or unticks a compendium, by its `collection` id. */
export function offerPack(collection: string, isOffered: boolean): Promise<void> {
  return enqueue("offeredPacks", async () => {
    requireGM();
    const others = game.settings.get(SYSTEM, "offeredPacks").filter((choice) => choice.collection !== collection);
    await saveSetting("offeredPacks", [...others, { collection, isOffered }]);
  });
}
