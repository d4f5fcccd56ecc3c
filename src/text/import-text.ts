// Makes the documents of a text. Their ids follow from the text, and the story is made last and in one write. So an
// import that is cut off leaves no half story, and the next try goes on where it stopped.
import { createMissing } from "../foundry/data/create-missing.ts";
import { requireGM } from "../foundry/data/permissions.ts";
import { newPortrait } from "../foundry/data/portraits.ts";
import { enqueue } from "../foundry/data/queue.ts";
import { SYSTEM } from "../foundry/system.ts";
import { derivedId } from "../rules/records.ts";
import { refuse } from "../rules/refusal.ts";
import { gameById } from "../story/game.ts";
import { loadLibrary } from "./library.ts";
import { pictureScene } from "./pictures.ts";
import { read, refuseGmNotes, withIcons, type Reading, type ReadOptions } from "./read.ts";
import { characterRecord } from "./ready-characters.ts";
import { byId, type ActorData, type GuideData } from "./rules/documents.ts";

const actorsIn = ({ story, people, characters }: Reading): ActorData[] => [story ?? [], people, characters].flat();

/** Whether these ids are those of an import that was finished, or of one whose documents have been used since. */
function isTaken(reading: Reading, idAt: (id: string) => string): boolean {
  const actorIds = actorsIn(reading).map(({ _id }) => idAt(_id));
  const guideId = idAt(reading.guide?._id ?? "");
  const actors = actorIds.map((id) => game.actors.get(id));
  const isEdited = [...actors, game.journal.get(guideId)].some(
    (made) => made && made._stats.modifiedTime !== made._stats.createdTime,
  );
  const isHidden =
    actorIds.some((id) => game.actors.invalidDocumentIds.has(id)) || game.journal.invalidDocumentIds.has(guideId);
  return isEdited || isHidden || (reading.story ? !!actors[0] : actors.every(Boolean));
}

/** Reads a text with the first set of ids that no earlier import of it has taken. */
export function planImport(text: string, options: ReadOptions): Reading {
  const first = read(text, options);
  const hash = derivedId(game.user.id, text, JSON.stringify(options.choices ?? {}));
  for (let copy = 0; ; copy++) {
    const seed = derivedId(hash, copy);
    if (!isTaken(first, (id) => derivedId(seed, id))) return read(text, { ...options, seed });
  }
}

/** A page's format is HTML unless its data says otherwise. */
function journalData({ pages, ...guide }: GuideData): JournalEntry.CreateData & { _id: string } {
  return { ...guide, pages: pages.map((page) => ({ ...page, text: { content: page.text.content } })) };
}

export function actorSource(
  { type, items, credits, ...actor }: ActorData,
  extra: object,
): Actor.CreateData & { _id: string } {
  const flags = credits && { flags: { [SYSTEM]: { credits } } };
  // A game's format names only its own types.
  return { ...actor, ...extra, ...flags, type: type as Actor.SubType, items: withIcons(items) };
}

function createActors(actors: readonly ActorData[], extra: object): Promise<void> {
  const data = actors.map((actor) => actorSource(actor, extra));
  return createMissing(game.actors, data, (...args) => CONFIG.Actor.documentClass.createDocuments(...args));
}

/** A pack's pictures have no names of their own, so the Scene of each is named after the first that uses it. */
function namedAfterUse(scene: Scene.CreateData & { _id: string }, story: ActorData): typeof scene {
  const user = [story, ...story.items].find(({ system }) => system.backdrop === `Scene.${scene._id}`);
  return { ...scene, name: user?.name ?? scene.name };
}

/** Creates what the world lacks of a text's documents. It gives the story first, then its people and characters. */
export async function createDocuments(reading: Reading, fromPack = ""): Promise<Actor.Implementation[]> {
  const { story, people, characters, guide, credits, backdropPaths } = reading;
  if (story) requireGM();
  else if (!game.user.isGM) refuseGmNotes(reading);
  if (!game.user.can("ACTOR_CREATE")) refuse("cannotCreate");
  // A person belongs to no game, and is made before the story that would tell which portraits suit them.
  const others = [
    ...people.map((person) => ({
      ...(!person.img && { img: newPortrait(gameById(reading.gameId)?.portraits ?? []) }),
      ...person,
    })),
    ...characters,
  ];
  const folders = story && others.length ? [{ _id: story._id, name: story.name, type: "Actor" as const }] : [];
  const folder = folders[0]?._id ?? null;

  await createMissing(game.folders, folders, (...args) => CONFIG.Folder.documentClass.createDocuments(...args));
  const scenes = (await Promise.all(backdropPaths.map(pictureScene))).map((scene) =>
    story && fromPack ? namedAfterUse(scene, story) : scene,
  );
  await createMissing(game.scenes, scenes, (...args) => CONFIG.Scene.documentClass.createDocuments(...args));
  await createMissing(game.journal, guide ? [journalData(guide)] : [], (...args) =>
    CONFIG.JournalEntry.documentClass.createDocuments(...args),
  );
  await createActors(others, { folder });
  const readyCharacters = characters.map(({ _id }) => _id);
  const asPrepared = byId(
    readyCharacters.flatMap((id) => game.actors.get(id) ?? []).map((actor) => characterRecord(actor)),
  );
  const flags = {
    [SYSTEM]: {
      readyCharacters,
      asPrepared,
      guide: guide?._id ?? "",
      ...(credits && { credits }),
      ...(fromPack && { fromPack }),
    },
  };
  await createActors(story ? [story] : [], { folder, flags });
  return actorsIn(reading).flatMap(({ _id }) => game.actors.get(_id) ?? []);
}

export const enqueueImport = <T>(operation: () => Promise<T>): Promise<T> => enqueue("importText", operation);

export async function importText(text: string): Promise<Actor.Implementation[]> {
  const library = await loadLibrary();
  return enqueueImport(() => createDocuments(planImport(text, { library })));
}
