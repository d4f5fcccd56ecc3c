import { editField } from "../../foundry/data/characters.ts";
import { KEEP_IDS } from "../../foundry/data/create-missing.ts";
import { requireGM } from "../../foundry/data/permissions.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import { inUserLanguage } from "../../foundry/data/translation.ts";
import { awaitAnswer, awaitCreated } from "../../foundry/data/writes.ts";
import { refuse } from "../../rules/refusal.ts";
import { worldScene } from "../models/backdrops.ts";
import type { Step } from "../models/step.ts";
import type { Story } from "../models/story.ts";

const isScene = (found: unknown): found is Scene.Implementation => found instanceof CONFIG.Scene.documentClass;

/** Only a world's Scene can be shown. The copy keeps its id, so that two GMs, or two stories, make one between them. */
async function importScene(uuid: string): Promise<Scene.Implementation> {
  const source = await inUserLanguage<unknown>(await awaitAnswer(fromUuid(uuid)));
  if (!isScene(source)) return refuse("backdropGone");
  const data = game.scenes.fromCompendium(source, { keepId: true, clearFolder: true });
  return awaitCreated(Scene.create(data, { ...KEEP_IDS }));
}

/** Makes a Scene the active one, which every user then sees. */
export function showBackdrop(uuid: string): Promise<void> {
  return enqueue("backdrop", async () => {
    requireGM();
    const scene = worldScene(uuid) ?? (await importScene(uuid));
    if (!scene.active) await awaitAnswer(scene.activate());
    // Foundry gives no sign that a module has vetoed the write, so the Scene is read back.
    if (!scene.active) refuse("notSaved");
  });
}

export async function setBackdrop(holder: Story | Step, dropped: unknown): Promise<void> {
  requireGM();
  await editField(holder, "system.backdrop", isScene(dropped) ? dropped.uuid : refuse("notBackdrop"));
}
