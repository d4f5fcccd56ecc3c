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

/** Imports a game's adventure and opens it. One that is already in the world is only opened: importing overwrites. */
export async function importAdventure(look: string): Promise<void> {
  requireGM();
  const adventure = (await packed<Adventure.Implementation>(`${look}-adventure`)) ?? refuse("noTable");
  const { actors, journal } = adventure.toObject();
  const start = (): JournalEntry.Implementation | undefined => game.journal.get(journal[0]?._id ?? "");
  const campaign = (): Actor.Implementation | undefined => game.actors.get(actors[0]?._id ?? "");
  if (!(actors.length ? campaign() : start())) await adventure.import();
  await show(start());
  await show(campaign());
}
