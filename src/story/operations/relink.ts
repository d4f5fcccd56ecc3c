// A copy of a story starts with the links of its original, and what comes back from a compendium has a new id.
import { idOf } from "../../foundry/data/documents.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import { awaitAnswer, updateDocument } from "../../foundry/data/writes.ts";
import { deleteKeys } from "../../foundry/generations.ts";
import { runAndNotify } from "../../foundry/refusals.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { linksIn, replaceMarkup, targetId, type Markup } from "../../rules/links.ts";
import { textsIn } from "../../rules/records.ts";
import { peopleOfStory } from "../models/person.ts";
import type { Step } from "../models/step.ts";
import { allStories, isStory, type Story } from "../models/story.ts";
import { readyActors, readyIds } from "../ready/operations.ts";

const actorIdIn = (uuid: string): string => /^Actor\.(\w+)/.exec(uuid)?.[1] ?? "";

/** Gives the ids of the stories that this is a copy of. A copy keeps the ids of its original's steps. */
export function originalsOf(story: Story): string[] {
  const links = linksIn(JSON.stringify(story.toObject()));
  const holders = links.flatMap((link) => (story.items.has(targetId(link)) && actorIdIn(link.uuid)) || []);
  const twins = game.actors.filter(
    (other) => other.type === story.type && story.items.some((step) => other.items.has(idOf(step))),
  );
  const source = actorIdIn(story._stats.duplicateSource ?? "") || [];
  return [...new Set([holders, twins.map(idOf), source].flat())].filter((id) => id !== story.id);
}

/** Gives the id that takes the place of an actor's or a journal's, which is mostly the same one. */
type NewId = (id: string) => string;

/** Gives the actors that have come back from a compendium, by each former id that no actor of this world has. */
function returnedActors(): Map<string, string> {
  // A character that a player has picked from a compendium stands in for nobody.
  const actors = game.actors.filter((actor) => !actor.getFlag(SYSTEM, "madeFor"));
  const formerIds = (actor: Actor.Implementation): string[] => actor.getFlag(SYSTEM, "formerIds") ?? [];
  return new Map(
    actors.flatMap((actor) => formerIds(actor).flatMap((id) => (game.actors.has(id) ? [] : [[id, actor.id] as const]))),
  );
}

function linkChanges(value: unknown, root: string, newId: NewId): Record<string, unknown> {
  const redirect = (markup: Markup): string => {
    const id = markup.kind === "roll" ? "" : /^(?:Actor|JournalEntry)\.(\w+)/.exec(markup.uuid)?.[1];
    return id ? markup.written.replace(id, newId(id)) : markup.written;
  };
  const texts = textsIn(value, root).map(([path, text]) => [path, text, replaceMarkup(text, redirect)] as const);
  return Object.fromEntries(texts.flatMap(([path, text, relinked]) => (relinked === text ? [] : [[path, relinked]])));
}

/** Gives the update that moves the entries of a keyed field to their new ids. */
function keyChanges(entries: Record<string, unknown>, path: string, newId: NewId): Record<string, unknown> {
  const moved = Object.keys(entries).filter((id) => newId(id) !== id);
  const added = Object.fromEntries(moved.map((id) => [newId(id), entries[id]]));
  return moved.length ? { [path]: { ...added, ...deleteKeys(moved) } } : {};
}

function flagChanges(story: Story, newId: NewId): Record<string, unknown> {
  const [guide, ready] = [story.getFlag(SYSTEM, "guide") ?? "", readyIds(story)];
  const records = Object.entries(story.getFlag(SYSTEM, "asPrepared") ?? {}).map(
    ([id, record]) => [id, { ...record, _id: newId(id) }] as const,
  );
  return {
    ...(newId(guide) !== guide && { [`flags.${SYSTEM}.guide`]: newId(guide) }),
    ...(ready.some((id) => newId(id) !== id) && {
      [`flags.${SYSTEM}.readyCharacters`]: [...new Set(ready.map(newId))],
    }),
    ...keyChanges(Object.fromEntries(records), `flags.${SYSTEM}.asPrepared`, newId),
  };
}

const isChange = (changes: object): boolean => Object.keys(changes).some((key) => key !== "_id");

/** Makes a new story's links to its original lead to itself, and any story's lost people, characters and guide to their copies. */
export function relink(story: Story, isNew = true): Promise<void> {
  return enqueue("relink", async () => {
    if (!game.actors.has(idOf(story))) return;
    const ids = returnedActors();
    const [guideId, page] = [story.getFlag(SYSTEM, "guide") ?? "", story.getFlag(SYSTEM, "guidePage") ?? ""];
    // A copy of a journal keeps the ids of its pages.
    const guide = game.journal.get(guideId) ?? game.journal.find(({ pages }) => pages.has(page));
    if (guide) ids.set(guideId, guide.id);
    const originals = isNew ? originalsOf(story) : [];
    // The guide and the people may belong to the original too, so only their links that lead nowhere are changed.
    const returnedId: NewId = (id) => ids.get(id) ?? id;
    const newId: NewId = (id) => (originals.includes(id) ? idOf(story) : returnedId(id));
    const changesTo = (document: Story | Step): object => ({
      ...linkChanges(document.toObject().system, "system", newId),
      ...keyChanges(document.system.people, "system.people", newId),
    });

    const { playedSteps, preparedSteps, met } = story.system;
    const steps = [...playedSteps, ...preparedSteps]
      .map((step) => ({ _id: idOf(step), ...changesTo(step) }))
      .filter(isChange);
    if (steps.length) await awaitAnswer(story.updateEmbeddedDocuments("Item", steps));
    const own = { ...changesTo(story), ...keyChanges(met, "system.met", newId), ...flagChanges(story, newId) };
    if (isChange(own)) await updateDocument(story, own);
    const pages = guide?.pages.map(({ id, text }) => ({
      _id: id,
      ...linkChanges(text.content, "text.content", returnedId),
    }));
    if (guide && pages?.some(isChange))
      await awaitAnswer<unknown>(guide.updateEmbeddedDocuments("JournalEntryPage", pages.filter(isChange)));
    for (const actor of [...peopleOfStory(story), ...readyActors(story)]) {
      const changes = linkChanges(actor.system.notes, "system.notes", returnedId);
      if (isChange(changes)) await updateDocument(actor, changes);
    }
  });
}

/** A story, its people and its guide can come back in any order, and before or after their originals are deleted. */
export function registerRelinking(): void {
  Hooks.on("preCreateActor", (story: unknown) => {
    const guidePage =
      isStory(story) && story.pack && game.journal.get(story.getFlag(SYSTEM, "guide") ?? "")?.pages.contents[0]?.id;
    if (guidePage) story.updateSource({ flags: { [SYSTEM]: { guidePage } } });
  });
  Hooks.on("createActor", (story: unknown, _options, userId) => {
    if (userId === game.user.id && isStory(story) && !story.pack) void runAndNotify(() => relink(story));
  });
  let isWaiting = false;
  const onChange = ({ pack }: { pack: string | null }, _options: unknown, userId: string): void => {
    if (pack || isWaiting || userId !== game.user.id || !game.user.isGM) return;
    isWaiting = true;
    // One write can make many documents, and calls the hook for each.
    void runAndNotify(async () => {
      await Promise.resolve();
      isWaiting = false;
      if (game.actors.some((actor) => !!actor.getFlag(SYSTEM, "formerIds")))
        await Promise.all(allStories().map((story) => relink(story, false)));
    });
  };
  for (const hook of ["createActor", "deleteActor", "createJournalEntry", "deleteJournalEntry"] as const)
    Hooks.on(hook, onChange);
}
