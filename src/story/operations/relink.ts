// A copy of a story starts with the links of its original.
import { idOf } from "../../foundry/data/documents.ts";
import { awaitAnswer, updateDocument } from "../../foundry/data/writes.ts";
import { linksIn, replaceMarkup, targetId, type Markup } from "../../rules/links.ts";
import type { Story } from "../models/story.ts";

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

/** Gives each string with its path. No list holds rich text. */
function textsIn(value: unknown, path: string): [path: string, text: string][] {
  if (typeof value === "string") return [[path, value]];
  if (!value || typeof value !== "object" || Array.isArray(value)) return [];
  return Object.entries(value).flatMap(([key, part]) => textsIn(part, `${path}.${key}`));
}

/** Makes a new story's links to its original lead to itself. */
export async function relink(story: Story): Promise<void> {
  const originals = originalsOf(story);
  const redirect = (markup: Markup): string => {
    const actorId = markup.kind === "roll" ? "" : actorIdIn(markup.uuid);
    return originals.includes(actorId) ? markup.written.replace(actorId, idOf(story)) : markup.written;
  };
  const changesTo = (document: { toObject(): { system: object } }): object | undefined => {
    const { system } = document.toObject();
    const changed = textsIn(system, "system").flatMap(([path, value]) => {
      const relinked = replaceMarkup(value, redirect);
      return relinked === value ? [] : [[path, relinked] as const];
    });
    return changed.length ? Object.fromEntries(changed) : undefined;
  };
  const own = changesTo(story);
  const steps = story.items.contents.flatMap((step) => {
    const changes = changesTo(step);
    return changes ? { _id: idOf(step), ...changes } : [];
  });
  if (steps.length) await awaitAnswer(story.updateEmbeddedDocuments("Item", steps));
  if (own) await updateDocument(story, own);
}
