// Gives a story or a character as text, with nothing that this user may not see.
import { documentAt, idOf, isAnyActor } from "../foundry/data/documents.ts";
import { requireGM } from "../foundry/data/permissions.ts";
import { localize } from "../foundry/i18n.ts";
import { notify } from "../foundry/notifications.ts";
import { localizeRefusal } from "../foundry/refusals.ts";
import { publicHtml } from "../foundry/rich-text/html.ts";
import { SYSTEM } from "../foundry/system.ts";
import { Refusal, refuse } from "../rules/refusal.ts";
import { games } from "../story/game.ts";
import { loadBackdropPicture } from "../story/models/backdrops.ts";
import { peopleIn } from "../story/models/person.ts";
import { htmlForPlayers } from "../story/models/public-text.ts";
import { isStory, type Story } from "../story/models/story.ts";
import { fileName } from "../story/rules/file-name.ts";
import type { TextGame } from "../story/text-game.ts";
import { pageData, type ActorData, type Credits, type GuideData, type TextDocuments } from "./rules/documents.ts";
import { writeText, type WriteContext } from "./rules/write.ts";
import { loadLibrary } from "./library.ts";
import { backdropName, ownBackdropName, pictureName } from "./pictures.ts";
import { plannedAssets, plannedPeople, plannedSteps } from "./planned.ts";
import { read } from "./read.ts";
import { characterRecord, itemData, readyCharacters, storedSystem } from "./ready-characters.ts";
import { originalsOf } from "../story/operations/relink.ts";

function actorData(actor: Actor.Implementation): ActorData {
  const { name, type, img } = actor;
  return { _id: idOf(actor), name, type, img: img ?? "", system: storedSystem(actor), items: [] };
}

/** Holds what the character's sheet would show this user or, for a pack, what any player may know. */
function characterData(actor: Actor.Implementation, textGame: TextGame, pack?: ForPack): ActorData {
  if (!actor.testUserPermission(game.user, "LIMITED")) refuse("textNotVisible");
  const data = characterRecord(actor, actor.limited ? [] : textGame.traitsOf(actor));
  const notes = actor.limited ? "" : String(data.system.notes);
  const shown = pack ? htmlForPlayers(notes) : actor.isOwner ? notes : publicHtml(notes);
  return { ...data, system: { ...data.system, notes: shown }, credits: pack?.isMixed ? data.credits : undefined };
}

function guideData(story: Story): GuideData | undefined {
  const guide = game.journal.get(story.getFlag(SYSTEM, "guide") ?? "");
  if (!guide) return undefined;
  const pages = guide.pages.filter(({ type }) => type === "text").sort((a, b) => a.sort - b.sort);
  return {
    _id: guide.id,
    name: guide.name,
    pages: pages.map((page) => pageData(idOf(page), page.name, page.sort, page.text.content ?? "")),
  };
}

function storyDocuments(story: Story, textGame: TextGame): TextDocuments {
  requireGM();
  const steps = plannedSteps(story, textGame).map((step) => {
    const data = itemData(step);
    return { ...data, system: { ...data.system, ...textGame.asPlanned(step), people: plannedPeople(step) } };
  });
  const lists = [story.system, ...steps.map(({ system }) => system)];
  return {
    story: { ...actorData(story), items: steps, system: { ...storedSystem(story), assets: plannedAssets(story) } },
    people: [...new Set(lists.flatMap(({ people }) => peopleIn(people)))].map(actorData),
    characters: readyCharacters(story).filter(({ type }) => type === textGame.format.character.type),
    guide: guideData(story),
  };
}

function worldName(uuid: string): string {
  const linked = uuid.startsWith(".") ? null : documentAt(uuid);
  const name: unknown = Reflect.get(Object(linked), "name");
  return typeof name === "string" && game.user.isGM ? name : "";
}

export interface ForPack {
  credits: Credits;
  /** Whether the characters differ in their credits, so that each keeps its own. */
  isMixed: boolean;
  /** Gives a picture's path within the pack, the same path if it need not travel, or a blank if it cannot. */
  placePicture: (path: string) => string;
}

/** In a pack, a backdrop is its picture, since the name of a Scene would find nothing in another world. */
async function packContext({ story }: TextDocuments, { placePicture }: ForPack): Promise<Partial<WriteContext>> {
  const uuids = (story ? [story, ...story.items] : []).map(({ system }) => String(system.backdrop));
  const paths = await Promise.all(uuids.map(loadBackdropPicture));
  return {
    placePicture,
    pictureName: (path) => pictureName(placePicture(path)),
    backdropName(uuid) {
      const path = paths[uuids.indexOf(uuid)] ?? "";
      const placed = path && placePicture(path);
      return (placed === path && ownBackdropName(uuid)) || placed;
    },
  };
}

export async function exportText(actor: unknown, pack?: ForPack): Promise<string> {
  if (!isAnyActor(actor)) refuse("textNotExportable");
  const isOfGame = ({ format }: TextGame): boolean => [format.story.type, format.character.type].includes(actor.type);
  const textGame = games.map((entry) => entry.text).find(isOfGame) ?? refuse("textNotExportable");
  // A character may be pasted into a sheet, which looks nothing up.
  const library = isStory(actor) ? await loadLibrary() : undefined;
  const documents = isStory(actor)
    ? { ...storyDocuments(actor, textGame), credits: pack?.credits ?? actor.getFlag(SYSTEM, "credits") }
    : { story: undefined, people: [], guide: undefined, characters: [characterData(actor, textGame, pack)] };
  const text = writeText(documents, {
    format: textGame.format,
    language: game.i18n.lang,
    pictureName,
    backdropName,
    worldName,
    documentName: (uuid) => library?.nameAt.get(uuid) ?? "",
    originals: isStory(actor) ? originalsOf(actor) : [],
    ...(pack && (await packContext(documents, pack))),
  });
  // A story can grow past the limits of a text. Its GM must learn that now, and not when the text is needed.
  try {
    read(text, { library });
  } catch (error) {
    if (error instanceof Refusal) refuse("textWouldNotImport", { name: actor.name, cause: localizeRefusal(error) });
    throw error;
  }
  return text;
}

export async function copyText(actor: Actor.Implementation): Promise<void> {
  await game.clipboard.copyPlainText(await exportText(actor));
  notify("info", localize("Text.copied", { name: actor.name }));
}

export async function saveText(actor: Actor.Implementation): Promise<void> {
  const name = fileName(actor.name.toLowerCase()) ?? actor.type;
  foundry.utils.saveDataToFile(await exportText(actor), "text/markdown", `${name}.md`);
}
