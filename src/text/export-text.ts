// Gives a story or a character as text, with nothing that this user may not see.
import { documentAt, idOf } from "../foundry/data/documents.ts";
import { requireGM } from "../foundry/data/permissions.ts";
import { localize } from "../foundry/i18n.ts";
import { notify } from "../foundry/notifications.ts";
import { localizeRefusal } from "../foundry/refusals.ts";
import { publicHtml } from "../foundry/rich-text/html.ts";
import { SYSTEM } from "../foundry/system.ts";
import { Refusal, refuse } from "../rules/refusal.ts";
import { peopleOfStory } from "../story/models/person.ts";
import { isStory, type Story } from "../story/models/story.ts";
import { fileName } from "../story/rules/file-name.ts";
import type { ActorData, GuideData, TextDocuments } from "./rules/documents.ts";
import { writeText } from "./rules/write.ts";
import { itemData, Library, loadGames, loadLibrary, systemData, type LoadedGame } from "./library.ts";
import { backdropName, pictureName } from "./pictures.ts";
import { plannedSteps } from "./planned-steps.ts";
import { read } from "./read.ts";
import { readyCharacters } from "./ready-characters.ts";
import { originalsOf } from "../story/operations/relink.ts";

const embeddedData = (item: Item.Implementation): ActorData["items"][number] => ({
  ...itemData(item),
  _id: idOf(item),
  sort: item.sort,
});

function actorData(actor: Actor.Implementation, items: ActorData["items"] = []): ActorData {
  const { name, type, img, system } = actor;
  return { _id: idOf(actor), name, type, img: img ?? "", system: systemData(system), items };
}

/** Holds what the character's sheet would show this user. */
function characterData(actor: Actor.Implementation, loaded: LoadedGame): ActorData {
  if (!actor.testUserPermission(game.user, "LIMITED")) refuse("textNotVisible");
  const data = actorData(actor, actor.limited ? [] : loaded.traitsOf(actor).map(embeddedData));
  const notes = actor.limited ? "" : String(data.system.notes);
  return { ...data, system: { ...data.system, notes: actor.isOwner ? notes : publicHtml(notes) } };
}

function guideData(story: Story): GuideData | undefined {
  const guide = game.journal.get(story.getFlag(SYSTEM, "guide") ?? "");
  if (!guide) return undefined;
  const pages = guide.pages.filter(({ type }) => type === "text").sort((a, b) => a.sort - b.sort);
  return {
    _id: guide.id,
    name: guide.name,
    pages: pages.map((page) => ({
      _id: idOf(page),
      name: page.name,
      type: "text",
      sort: page.sort,
      text: { format: 1, content: page.text.content ?? "" },
    })),
  };
}

function storyDocuments(story: Story, loaded: LoadedGame): TextDocuments {
  requireGM();
  const steps = plannedSteps(story, loaded).map((step) => {
    const data = embeddedData(step);
    return { ...data, system: { ...data.system, ...loaded.asPlanned(step) } };
  });
  return {
    story: actorData(story, steps),
    people: peopleOfStory(story).map((person) => actorData(person)),
    characters: readyCharacters(story).filter(({ type }) => type === loaded.format.character.type),
    guide: guideData(story),
    credits: story.getFlag(SYSTEM, "credits"),
  };
}

function worldName(uuid: string): string {
  const linked = uuid.startsWith(".") ? null : documentAt(uuid.split("#")[0] ?? "");
  const name: unknown = Reflect.get(Object(linked), "name");
  return typeof name === "string" && game.user.isGM ? name : "";
}

/** A macro can pass anything. */
const isAnyActor = (actor: unknown): actor is Actor.Implementation => actor instanceof CONFIG.Actor.documentClass;

export async function exportText(actor: unknown): Promise<string> {
  if (!isAnyActor(actor)) refuse("textNotExportable");
  const games = loadGames();
  const isOfGame = ({ format }: LoadedGame): boolean => [format.story.type, format.character.type].includes(actor.type);
  const loaded = games.find(isOfGame) ?? refuse("textNotExportable");
  // A character may be pasted into a sheet, which looks nothing up.
  const library = isStory(actor) ? await loadLibrary(games) : new Library();
  const documents = isStory(actor)
    ? storyDocuments(actor, loaded)
    : {
        story: undefined,
        people: [],
        guide: undefined,
        characters: [characterData(actor, loaded)],
      };
  const text = writeText(documents, {
    format: loaded.format,
    language: game.i18n.lang,
    pictureName,
    backdropName,
    documentName: library.documentName,
    worldName,
    originals: isStory(actor) ? originalsOf(actor) : [],
  });
  // A story can grow past the limits of a text. Its GM must learn that now, and not when the text is needed.
  try {
    read(text, { games, library });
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
