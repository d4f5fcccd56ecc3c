// Gives a story or a character as text, with nothing that this user may not see.
import { idOf } from "../../foundry/data/documents.ts";
import { requireGM } from "../../foundry/data/permissions.ts";
import { localize } from "../../foundry/i18n.ts";
import { notify } from "../../foundry/notifications.ts";
import { parseHtml, publicHtml } from "../../foundry/rich-text/html.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { refuse } from "../../rules/refusal.ts";
import { peopleOfStory } from "../models/person.ts";
import { isStory, type Story } from "../models/story.ts";
import type { ActorData, GuideData, TextDocuments } from "../rules/text-documents.ts";
import { writeText } from "../rules/text-write.ts";
import { itemData, Library, loadGames, loadLibrary, systemData, type LoadedGame } from "./library.ts";
import { backdropName, pictureName } from "./pictures.ts";

function actorData(actor: Actor.Implementation, items: readonly Item.Implementation[] = []): ActorData {
  const { name, type, img, system } = actor;
  const held = items.map((item) => ({ ...itemData(item), _id: idOf(item), sort: item.sort }));
  return { _id: idOf(actor), name, type, img: img ?? "", system: systemData(system), items: held };
}

/** Holds what the character's sheet would show this user. */
function characterData(actor: Actor.Implementation, loaded: LoadedGame, options: { asPrepared: boolean }): ActorData {
  if (!actor.testUserPermission(game.user, "LIMITED")) refuse("textNotVisible");
  const data = actorData(actor, actor.limited ? [] : loaded.traitsOf(actor, options));
  const notes = actor.limited ? "" : String(data.system.notes);
  return { ...data, system: { ...data.system, notes: actor.isOwner ? notes : publicHtml(notes) } };
}

/** An import leaves the ids of the story's guide and ready characters in its flags. */
function flaggedIds(story: Story, flag: "guide" | "readyCharacters"): string[] {
  return [foundry.utils.getProperty(story, `flags.${SYSTEM}.${flag}`)].flat().filter((id) => typeof id === "string");
}

function guideData(story: Story): GuideData | undefined {
  const guide = game.journal.get(flaggedIds(story, "guide")[0] ?? "");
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
  const ready = flaggedIds(story, "readyCharacters").flatMap((id) => game.actors.get(id) ?? []);
  return {
    story: actorData(story, [...story.system.playedSteps, ...story.system.preparedSteps]),
    people: peopleOfStory(story).map((person) => actorData(person)),
    characters: ready
      .filter(({ type }) => type === loaded.format.character.type)
      .map((character) => characterData(character, loaded, { asPrepared: true })),
    guide: guideData(story),
  };
}

/** A macro can pass anything. */
const isAnyActor = (actor: unknown): actor is Actor.Implementation => actor instanceof CONFIG.Actor.documentClass;

export async function exportText(actor: unknown): Promise<string> {
  if (!isAnyActor(actor)) refuse("textNotExportable");
  const games = await loadGames();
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
        characters: [characterData(actor, loaded, { asPrepared: false })],
      };
  return writeText(documents, {
    format: loaded.format,
    language: game.i18n.lang,
    parseHtml: (html) => parseHtml(foundry.utils.cleanHTML(html)),
    pictureName,
    backdropName,
    documentName: library.documentName,
  });
}

export async function copyText(actor: Actor.Implementation): Promise<void> {
  await game.clipboard.copyPlainText(await exportText(actor));
  notify("info", localize("Text.copied", { name: actor.name }));
}

export async function saveText(actor: Actor.Implementation): Promise<void> {
  const name =
    actor.name
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join("-")
      .slice(0, 60) ?? actor.type;
  foundry.utils.saveDataToFile(await exportText(actor), "text/markdown", `${name}.md`);
}
