import { requireGM } from "../../foundry/data/permissions.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import { awaitCreated } from "../../foundry/data/writes.ts";
import { localize } from "../../foundry/i18n.ts";
import { refuse } from "../../rules/refusal.ts";
import type { Game } from "../../story/game.ts";
import { ownBackdropUuid } from "../../story/models/backdrops.ts";
import { allStories, isStory, type Story } from "../../story/models/story.ts";

/** Makes a blank story. If an earlier click made one that nobody has written in since, that one is given. */
export function findOrCreateBlankStory({ storyType: type, backdropId }: Game): Promise<Story> {
  return enqueue("ownStory", async () => {
    requireGM();
    const name = localize("Welcome.untitled");
    const isBlank = (story: Story): boolean =>
      story.type === type &&
      story.name === name &&
      !story.items.size &&
      story._stats.modifiedTime === story._stats.createdTime;
    const story: unknown =
      allStories().find(isBlank) ??
      (await awaitCreated(Actor.create({ type, name, system: { backdrop: ownBackdropUuid(backdropId) } })));
    return isStory(story) ? story : refuse("notSaved");
  });
}
