// A copy of a story starts with the links of its original.
import { idOf } from "../../foundry/data/documents.ts";
import { awaitAnswer, updateDocument } from "../../foundry/data/writes.ts";
import type { Story } from "../models/story.ts";

/** Gives the ids of the stories that this is a copy of. A copy keeps the ids of its original's steps. */
export function originalsOf(story: Story): string[] {
  const text = JSON.stringify(story.toObject());
  const holders = [...text.matchAll(/\[Actor\.(\w+)\.Item\.(\w+)/g)].flatMap(([, actorId = "", stepId = ""]) =>
    story.items.has(stepId) ? actorId : [],
  );
  const twins = game.actors.filter(
    (other) => other.type === story.type && story.items.some((step) => other.items.has(idOf(step))),
  );
  const source = /^Actor\.(\w+)$/.exec(story._stats.duplicateSource ?? "")?.[1] ?? [];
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
  const changesTo = (document: { toObject(): { system: object } }): object | undefined => {
    const { system } = document.toObject();
    const changed = textsIn(system, "system").flatMap(([path, value]) => {
      const relinked = value.replace(/(?<=\[Actor\.)\w+/g, (id) => (originals.includes(id) ? idOf(story) : id));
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
