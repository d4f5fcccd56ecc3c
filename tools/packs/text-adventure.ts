// Makes an Adventure of a story that is written as text.
import * as z from "zod";
import { linksIn } from "../../src/rules/links.ts";
import { textToHtml } from "../../src/rules/plain-html.ts";
import { type ActorData, byId } from "../../src/text/rules/documents.ts";
import type { ReadContext, TextRead } from "../../src/text/rules/read.ts";
import { LINE_END } from "../../src/text/rules/lines.ts";
import { type Fields, SourceError, within } from "./check.ts";
import { type Context, type Document, actor, base, each, folder, idFor, writtenJournal } from "./documents.ts";
import { ICON_PATH, type Icons, imagePath, isCoreImage } from "./icons.ts";
import { linksAmong, worldTargets } from "./links.ts";
import { SYSTEM_ID } from "./project.ts";
import type { ActorSource } from "./sources.ts";
import { withHtmlMarks } from "./resolve.ts";
import { type Library, describeRemark, parseText } from "./text.ts";

/** Foundry opens an Adventure in its deprecated importer unless the Adventure asks for this one. */
const IMPORTER = "core.AdventureImporterV2";

export const adventurePack = ({ format }: TextRead): string => `${format.id}-adventure`;

/** Worlds hold these ids. With other ones, a second import would copy an adventure instead of updating it. */
function idsWithin(adventureId: string): ReadContext["id"] {
  return (documentName, name, parentId) => idFor(parentId || `${adventureId}/${documentName}`, name);
}

/** Gives a picture as a source names it. One that a world has uploaded cannot go into a compendium. */
function pictureName(path: string, written: string, icons: Icons): string {
  const name = isCoreImage(path) ? path : [...icons.keys()].find((icon) => path === `${ICON_PATH}${icon}.svg`);
  if (name) return name;
  const line = written.split(LINE_END).findIndex((words) => words.includes(path)) + 1;
  throw new SourceError(`Line ${line}: the picture "${path}" is neither the system's nor one of Foundry's own icons/`);
}

function sourceOf(
  { _id, name, type, img, system, items, credits }: ActorData,
  picture: (path: string) => string,
): ActorSource {
  return {
    _id,
    name,
    type,
    img: img && picture(img),
    system: withHtmlMarks(type, system),
    flags: credits && { [SYSTEM_ID]: { credits } },
    effects: [],
    items: items.map((item) => ({
      ...item,
      effects: [],
      img: item.img && picture(item.img),
      system: withHtmlMarks(item.type, item.system),
    })),
  };
}

/** What a GM reads before importing: the content note first, and then the premise. */
function blurb(system: Fields): string {
  const { contentNote, description } = z.object({ contentNote: z.string(), description: z.string() }).parse(system);
  return (contentNote && textToHtml(`Content: ${contentNote}`)) + textToHtml(description);
}

/** The parser lets a link by uuid and a picture within the text through, wherever they lead. */
function checkAddresses(written: string, adventure: Document, library: Library): void {
  const links = linksAmong([...worldTargets(adventure), ...library.targets]);
  for (const [index, line] of written.split(LINE_END).entries()) {
    for (const { uuid } of linksIn(line)) if (uuid) within(`Line ${index + 1}`, () => links.checkUuid(uuid));
  }
  const pictures = JSON.stringify(adventure).matchAll(/(?:<img src=\\"|"img":")(?!https:)([^"\\]+)/g);
  for (const [, path = ""] of pictures) pictureName(path, written, library.icons);
}

/** Other things that were not understood become notes, as they do when the text is pasted. */
function refuseLosses({ remarks }: TextRead): void {
  const fault = remarks.find(({ kind }) => kind === "link" || kind === "value");
  if (fault) throw new SourceError(describeRemark(fault));
}

export function adventureFromText(written: string, pack: string, library: Library, context: Context): Document {
  // The ids follow from the title, which a first reading finds.
  const title = parseText(written, library).story?.name ?? "";
  const _id = idFor(pack, title);
  const read = parseText(written, library, idsWithin(_id));
  const { format, story, people, characters, guide, credits } = read;
  if (!story) throw new SourceError('this is no story, as it has no "# Title"; for characters, use npm run packs:add');
  if (adventurePack(read) !== pack) throw new SourceError(`this story is for ${format.names[0]}, and not for ${pack}`);
  refuseLosses(read);

  const picture = (path: string): string => pictureName(path, written, context.icons);
  const readyCharacters = characters.map((one) => one._id);
  const flags = {
    [SYSTEM_ID]: {
      guide: guide?._id ?? "",
      readyCharacters,
      asPrepared: byId(characters),
      ...(credits && { credits }),
    },
  };
  const sources = [
    { ...sourceOf(story, picture), flags },
    ...[...people, ...characters].map((one) => sourceOf(one, picture)),
  ];
  const folders: Document[] = [];

  // Everything lands in a folder, so that an import does not scatter over the GM's sidebar.
  function filed<S extends { name: string }>(
    type: string,
    entries: S[],
    complete: (source: S, scope: string, context: Context) => Document,
  ): Document[] {
    const scope = `${_id}/${type}`;
    if (entries.length > 0) folders.push(folder(title, type, scope, context));
    return each(entries, (entry) => complete({ ...entry, folder: title }, scope, context));
  }

  const adventure = {
    ...base({ _id, name: title, flags: { core: { sheetClass: IMPORTER } } }, pack, context),
    img: imagePath(sources[0]?.img ?? story.type, context.icons),
    caption: textToHtml(`A ${story.type} for ${format.names[0]}.`),
    description: blurb(story.system),
    journal: filed("JournalEntry", guide ? [guide] : [], writtenJournal),
    actors: filed("Actor", sources, actor),
    items: [],
    folders,
  };
  checkAddresses(written, adventure, library);
  return adventure;
}
