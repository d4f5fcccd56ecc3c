import { show } from "../foundry/open.ts";
import { filed } from "../foundry/card-index.ts";
import { announce } from "../foundry/post.ts";
import { requireGM } from "../foundry/refusals.ts";
import { saveSetting, setting } from "../foundry/settings.ts";
import { packed } from "../foundry/system.ts";
import { remove } from "../foundry/writes.ts";
import { refuse } from "../rules/refusal.ts";

const KEY = "welcome";

/** Whispers the welcome card to the GMs, in place of any earlier one. */
export async function welcome(): Promise<void> {
  requireGM();
  await Promise.all(filed(KEY).map(remove));
  const whisper = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  await announce("welcome", KEY, {}, { whisper });
  ui.sidebar.expand();
  ui.sidebar.changeTab("chat", "primary");
}

export async function welcomeOnce(): Promise<void> {
  if (!game.user.isGM || setting("welcomed")) return;
  if (!filed(KEY).length) await welcome();
  await saveSetting("welcomed", true);
}

const isMissingFrom =
  (world: { has(id: string): boolean }) =>
  ({ _id }: { _id: string | null }): boolean =>
    !world.has(_id ?? "");

/** Opens a game's adventure, importing it first if need be. Foundry overwrites, so it is given only what is missing. */
export async function importAdventure(look: string): Promise<void> {
  requireGM();
  const adventure = (await packed<Adventure.Implementation>(`${look}-adventure`)) ?? refuse("noTable");
  const { actors, journal, items, folders } = adventure.toObject();
  const start = (): JournalEntry.Implementation | undefined => game.journal.get(journal[0]?._id ?? "");
  const campaign = (): Actor.Implementation | undefined => game.actors.get(actors[0]?._id ?? "");
  const missing = {
    actors: actors.filter(isMissingFrom(game.actors)),
    journal: journal.filter(isMissingFrom(game.journal)),
    items: items.filter(isMissingFrom(game.items)),
    folders: folders.filter(isMissingFrom(game.folders)),
  };
  const isFirst = Object.values(missing).flat().length === [actors, journal, items, folders].flat().length;
  if (isFirst) await adventure.import();
  else if (missing.actors.length || missing.journal.length) await adventure.clone(missing, { keepId: true }).import();
  await show(campaign());
  await show(start());
}
