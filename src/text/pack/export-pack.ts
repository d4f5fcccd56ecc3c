// Saves characters, or a story, as a zip of their texts and pictures.
import { strToU8, zipSync, type Zippable } from "fflate";
import { dialogOptions } from "../../foundry/applications/dialogs.ts";
import { renderTemplate } from "../../foundry/applications/templates.ts";
import { mainPage } from "../../foundry/applications/window-position.ts";
import { isAnyActor } from "../../foundry/data/documents.ts";
import { requireGM } from "../../foundry/data/permissions.ts";
import { awaitAnswer, updateDocument } from "../../foundry/data/writes.ts";
import { formatList, localize } from "../../foundry/i18n.ts";
import { notify } from "../../foundry/notifications.ts";
import { localizeRefusal } from "../../foundry/refusals.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { checkOptions, optionalLine } from "../../rules/input.ts";
import { Refusal, refuse } from "../../rules/refusal.ts";
import { gameOfCharacter } from "../../story/game.ts";
import { isStory } from "../../story/models/story.ts";
import { fileName } from "../../story/rules/file-name.ts";
import { exportText, type ForPack } from "../export-text.ts";
import { fold } from "../rules/labels.ts";
import { writeCover, type Cover } from "./cover.ts";
import { fetchPicture, isInEveryWorld } from "./picture-files.ts";
import { checkAmounts } from "./read-pack.ts";
import { checkSize } from "./zip.ts";

interface Contents extends Cover, Pick<ForPack, "isMixed"> {
  /** One story, or any number of characters. */
  actors: Actor.Implementation[];
}

async function documentsIn(source: unknown): Promise<[title: string, documents: readonly unknown[]]> {
  if (source instanceof foundry.documents.collections.CompendiumCollection)
    return [source.title, await awaitAnswer<unknown[]>(source.getDocuments())];
  if (source instanceof CONFIG.Folder.documentClass)
    return [source.name, [source, ...source.getSubfolders(true)].flatMap<unknown>(({ contents }) => contents)];
  return [localize("Pack.untitled"), Array.isArray(source) ? source : [source]];
}

/** Whoever all the actors credit already is credited again, unless the GM says otherwise. */
async function contentsOf(source: unknown): Promise<Contents> {
  requireGM();
  const [title, documents] = await documentsIn(source);
  const characters = [...new Set(documents)].filter(isAnyActor).filter(({ type }) => gameOfCharacter(type));
  const actors = isStory(source) ? [source] : characters.sort((a, b) => a.name.localeCompare(b.name));
  if (!actors.length) refuse("packNoCharacters");
  checkAmounts(actors.length, 0);
  const none = { author: "", licence: "" };
  const [first = none, ...others] = actors.map((actor) => actor.getFlag(SYSTEM, "credits") ?? none);
  const isMixed = others.some(({ author, licence }) => author !== first.author || licence !== first.licence);
  return { ...(isMixed ? none : first), actors, isMixed, title: isStory(source) ? source.name : title };
}

/** Other letters may not survive being unpacked and zipped again. The number keeps namesakes apart. */
const numbered = (number: number, name: string): string =>
  [
    `${number}`.padStart(3, "0"),
    ...(fold(name)
      .slice(0, 40)
      .match(/[a-z\d]+/g) ?? []),
  ].join("-");

/** As many as a browser asks of one server at a time. */
const FETCHES_AT_ONCE = 6;

async function zipOf({ actors, isMixed, ...contents }: Contents, given: Partial<Cover> = {}): Promise<Blob> {
  const line = (part: keyof Cover): string => optionalLine(given[part] ?? contents[part]);
  const [title, credits] = [line("title") || contents.title, { author: line("author"), licence: line("licence") }];
  const files: Zippable = isStory(actors[0]) ? {} : { "README.md": strToU8(writeCover({ title, ...credits })) };
  const pictures = new Map<string, { name: string; owner: string }>();
  const leftOut = new Map<string, { owner: string; cause: string }>();
  let size = 0;

  async function writeTexts(): Promise<void> {
    size = 0;
    for (const [index, actor] of actors.entries()) {
      const placePicture = (path: string): string => {
        if (isInEveryWorld(path)) return path;
        if (leftOut.has(path)) return "";
        const extension = /\.(?:jpe?g|gif|webp|avif)(?=$|\?)/i.exec(path)?.[0] ?? ".png";
        const name = `pictures/${numbered(pictures.size + 1, actor.name)}${extension}`;
        if (!pictures.has(path)) pictures.set(path, { name, owner: actor.name });
        return pictures.get(path)?.name ?? name;
      };
      const text = strToU8(await exportText(actor, { credits, isMixed, placePicture }));
      checkAmounts(0, (size += text.length));
      files[`${numbered(index + 1, actor.name)}.md`] = text;
    }
  }

  await writeTexts();
  const waiting = [...pictures];
  while (waiting.length) {
    const fetching = waiting.splice(0, FETCHES_AT_ONCE).map(async ([path, { name, owner }]) => {
      try {
        const bytes = await fetchPicture(path);
        size += bytes.length;
        // A picture is compressed already.
        files[name] = [bytes, { level: 0 }];
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        leftOut.set(path, { owner, cause: localizeRefusal(error) });
      }
    });
    await Promise.all(fetching);
    checkSize(size);
  }
  const [first] = leftOut.values();
  // The texts must not name a picture that the pack lacks.
  if (first) await writeTexts();
  const zip = zipSync(files);
  checkSize(zip.length);
  const names = formatList([...new Set([...leftOut.values()].map(({ owner }) => owner))]);
  if (first) notify("warn", localize("Pack.leftOut", { names, cause: first.cause }), { permanent: true });
  return new Blob([zip], { type: "application/zip" });
}

export async function exportPack(source: unknown, cover?: Partial<Cover>): Promise<Blob> {
  return zipOf(await contentsOf(source), checkOptions(cover, ["title", "author", "licence"]));
}

export interface SavePackView extends Cover {
  /** It is 0 for a story, whose title is its name. */
  count: number;
}

/** A download must have begun before its address is given up. */
const DOWNLOAD_MS = 60_000;

/** Asks the GM for the pack's title and credits, and saves it. A story keeps those credits, for its book. */
export async function savePack(source: unknown): Promise<void> {
  const contents = await contentsOf(source);
  const { actors, ...offered } = contents;
  const view: SavePackView = { ...offered, count: isStory(source) ? 0 : actors.length };
  const cover: Partial<Cover> | null = await foundry.applications.api.DialogV2.input({
    ...dialogOptions(),
    window: { title: localize("Pack.save") },
    content: await renderTemplate("text/save-pack", view),
    ok: { label: localize("Pack.confirm"), icon: "fa-solid fa-file-zipper" },
  });
  if (!cover) return;
  const href = URL.createObjectURL(await zipOf(contents, cover));
  const download = `${fileName((cover.title || offered.title).toLowerCase()) ?? "pack"}.zip`;
  // Foundry's `saveDataToFile` takes only text.
  Object.assign(mainPage().createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  notify("info", localize("Pack.saved", { name: download }));
  const credits = { author: optionalLine(cover.author), licence: optionalLine(cover.licence) };
  if (isStory(source) && !source.pack) await updateDocument(source, { flags: { [SYSTEM]: { credits } } });
}
