// Brings a pack into the world. All ids and names follow from the pack, so a second try makes only what is missing.
import { createMissing } from "../../foundry/data/create-missing.ts";
import { requireGM } from "../../foundry/data/permissions.ts";
import { awaitCreated } from "../../foundry/data/writes.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { derivedId } from "../../rules/records.ts";
import { refuse } from "../../rules/refusal.ts";
import { offerPack } from "../../story/models/offered-packs.ts";
import { allStories, type Story } from "../../story/models/story.ts";
import { actorSource, createDocuments, enqueueImport, planImport } from "../import-text.ts";
import { loadLibrary } from "../library.ts";
import { read, type ReadOptions } from "../read.ts";
import { requireUpload, Uploader } from "./picture-files.ts";
import { readPack, readWithPictures, type Pack, type PackText } from "./read-pack.ts";

type Compendium = foundry.documents.collections.CompendiumCollection.Any;

export type OnProgress = (done: number, total: number) => void;

/** The texts that are saved in one write. What is saved is not uploaded again after a cut. */
const BATCH = 20;

/** Players meet these characters in Make characters, which shows only what they may know. */
const GM_ONLY = { PLAYER: "NONE", TRUSTED: "NONE", ASSISTANT: "OWNER", GAMEMASTER: "OWNER" };

const compendiumName = ({ id }: Pack, copy: number): string => `pack-${derivedId(id, copy)}`;

const compendiumOf = (pack: Pack, copy: number): Compendium | undefined =>
  game.packs.get(`world.${compendiumName(pack, copy)}`);

const characterId = (pack: Pack, textAt: number, at: number): string => derivedId(pack.id, textAt, at);

const holds = (compendium: Compendium | undefined, pack: Pack, textAt: number): boolean =>
  !!pack.texts[textAt]?.reading.characters.every((_, at) => compendium?.index.has(characterId(pack, textAt, at)));

/** Offering the compendium is the last step of an import. */
function isFinished(pack: Pack, copy: number): boolean {
  const compendium = compendiumOf(pack, copy);
  const wasOffered = game.settings
    .get(SYSTEM, "offeredPacks")
    .some(({ collection }) => collection === compendium?.collection);
  return wasOffered && pack.texts.every((_, textAt) => holds(compendium, pack, textAt));
}

const storyFrom = ({ id }: Pack): Story | undefined =>
  allStories().find((story) => story.getFlag(SYSTEM, "fromPack") === id);

export const isInWorld = (pack: Pack): boolean => (pack.story ? !!storyFrom(pack) : isFinished(pack, 0));

function requireRights(needsUpload: boolean): void {
  if (!game.user.can("ACTOR_CREATE")) refuse("cannotCreate");
  if (needsUpload) requireUpload();
}

const uploadedPaths =
  ({ pictureAt }: PackText, { paths }: Uploader) =>
  (path: string): string => {
    const picture = pictureAt(path);
    return (picture && paths.get(picture)) ?? path;
  };

function createCompendium(pack: Pack, copy: number): Promise<Compendium> {
  // A further copy, or a changed version of a pack, must not look like the first.
  let label = pack.title;
  for (let number = 2; game.packs.some(({ title }) => title === label); number++) label = `${pack.title} (${number})`;
  // The types omit `ownership`. Given here, it leaves no moment at which players could browse the compendium.
  const metadata = { type: "Actor" as const, name: compendiumName(pack, copy), label, ownership: { ...GM_ONLY } };
  return awaitCreated(foundry.documents.collections.CompendiumCollection.createCompendium(metadata));
}

export async function importCharacters(pack: Pack, isAnother = false, onProgress?: OnProgress): Promise<Compendium> {
  if (!game.user.can("SETTINGS_MODIFY")) refuse("packCannotOffer");
  let copy = 0;
  while (isAnother && isFinished(pack, copy)) copy++;
  let compendium = compendiumOf(pack, copy);
  const missing = [...pack.texts.entries()].filter(([textAt]) => !holds(compendium, pack, textAt));
  if (missing.length) requireRights(missing.some(([, { pictures }]) => pictures.length));
  const uploader = new Uploader(pack.id);
  const flags = { [SYSTEM]: { credits: pack.credits } };
  for (let start = 0; start < missing.length; start += BATCH) {
    const actors = [];
    for (const [index, [textAt, own]] of missing.slice(start, start + BATCH).entries()) {
      onProgress?.(start + index, missing.length);
      for (const picture of own.pictures) await uploader.upload(picture);
      const { characters } = read(own.text, { library: pack.library, placePicture: uploadedPaths(own, uploader) });
      actors.push(...characters.map((one, at) => actorSource(one, { _id: characterId(pack, textAt, at), flags })));
    }
    const { index, invalidDocumentIds, collection } = (compendium ??= await createCompendium(pack, copy));
    await createMissing({ has: (id) => index.has(id), invalidDocumentIds }, actors, (data, options) =>
      CONFIG.Actor.documentClass.createDocuments(data, { ...options, pack: collection }),
    );
  }
  if (!compendium) refuse("packEmpty");
  await offerPack(compendium.collection, true);
  return compendium;
}

/** `story` holds the text as the GM has left it in the import window. */
export async function importStory(
  pack: Pack,
  story: PackText,
  options: ReadOptions,
  isAnother = false,
  onProgress?: OnProgress,
): Promise<Actor.Implementation[]> {
  const earlier = storyFrom(pack);
  if (earlier && !isAnother) return [earlier];
  const { pictures } = readWithPictures(story, options);
  requireRights(pictures.length > 0);
  const uploader = new Uploader(pack.id);
  for (const [done, picture] of pictures.entries()) {
    onProgress?.(done, pictures.length);
    await uploader.upload(picture);
  }
  return createDocuments(planImport(story.text, { ...options, placePicture: uploadedPaths(story, uploader) }), pack.id);
}

/** Resolves to the compendium or the story, which may be that of an earlier import. */
export async function importPack(file: unknown): Promise<Compendium | Actor.Implementation | undefined> {
  requireGM();
  const options = { library: await loadLibrary() };
  const pack = await readPack(file, options);
  return enqueueImport(async () =>
    pack.story ? (await importStory(pack, pack.story, options))[0] : importCharacters(pack),
  );
}
