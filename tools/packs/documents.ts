// Completes checked sources into the documents that Foundry stores.
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { type Fields, SourceError, within } from "./check.ts";
import { type Icons, drawIcons, imagePath } from "./icons.ts";
import { pagesUnder } from "./markdown.ts";
import { SYSTEM_ID, readManifest } from "./project.ts";
import type { ActorSource, BackdropSource, ItemSource, JournalSource, TableSource } from "./sources.ts";

/** The manifest's minimum. Foundry refuses to load a document newer than itself. */
const CORE_VERSION = "13.351";
const OBSERVER = 2;
const GRIDLESS = 0;
const HTML_FORMAT = 1;
export const SORT_STEP = 100_000;

export interface Context {
  root: string;
  version: string;
  icons: Icons;
}

export const readContext = (root: string): Context => ({
  root,
  version: readManifest(root).version,
  icons: drawIcons(root),
});

export interface Document extends Fields {
  _id: string;
  name: string;
  type?: string;
  img?: string;
  system?: Fields;
  folder?: string | null;
  items?: Document[];
  pages?: (Document & { text: { format: number; content: string } })[];
  /** The file that a journal was written in, for messages. It is not compiled. */
  pagesFrom?: string;
  results?: Document[];
  effects?: (Fields & { _id: string })[];
  journal?: Document[];
  actors?: Document[];
}

/** An id that stays the same from build to build for as long as the name does. */
export const idFor = (scope: string, name: string): string =>
  createHash("sha256").update(`${scope}/${name}`).digest("hex").slice(0, 16);

export function refuseTwins(documents: { _id: string; name?: unknown }[]): void {
  const seen = new Set<string>();
  for (const { _id, name } of documents) {
    if (seen.has(_id)) throw new SourceError(`${JSON.stringify(name)} has an id that is already taken (${_id})`);
    seen.add(_id);
  }
}

interface Named {
  _id?: string | undefined;
  name: string;
  flags?: Fields | undefined;
}

export function base(source: Named, scope: string, context: Context): Document {
  return {
    _id: source._id ?? idFor(scope, source.name),
    name: source.name,
    flags: source.flags ?? {},
    _stats: { coreVersion: CORE_VERSION, systemId: SYSTEM_ID, systemVersion: context.version },
  };
}

export function each<S extends { name: string }, D extends Document>(
  sources: S[],
  complete: (source: S, sort: number) => D,
): D[] {
  const documents = sources.map((source, index) =>
    within(JSON.stringify(source.name), () => complete(source, (index + 1) * SORT_STEP)),
  );
  refuseTwins(documents);
  return documents;
}

function effects(source: ItemSource | ActorSource, context: Context): (Fields & { _id: string })[] {
  refuseTwins(source.effects);
  const { _stats } = base(source, "", context);
  return source.effects.map((effect) => ({ ...effect, _stats }));
}

const folderId = (scope: string, name: string | undefined): string | null =>
  name === undefined ? null : idFor(`${scope}/folders`, name);

export function folder(name: string, type: string, scope: string, context: Context): Document {
  return { ...base({ name }, `${scope}/folders`, context), type, folder: null, sorting: "a" };
}

/** A kind of trait has an icon of the same name, so that a character's traits differ. */
function defaultIcon({ type, system }: ItemSource, icons: Icons): string {
  return typeof system?.kind === "string" && icons.has(system.kind) ? system.kind : type;
}

export function item(source: ItemSource, scope: string, context: Context, sort = 0): Document {
  return {
    ...base(source, scope, context),
    type: source.type,
    img: imagePath(source.img ?? defaultIcon(source, context.icons), context.icons),
    system: source.system ?? {},
    effects: effects(source, context),
    folder: folderId(scope, source.folder),
    sort: source.sort ?? sort,
  };
}

const NEUTRAL = 0;
const FRIENDLY = 1;
const ON_OWNER_HOVER = 20;
const ON_HOVER = 30;
const ALWAYS_FOR_OWNER = 40;

const STORY_TOKEN = { disposition: FRIENDLY, displayName: ON_HOVER };
const CHARACTER_TOKEN = { ...STORY_TOKEN, sight: { enabled: true } };

/** A test checks that these match what an actor of each type gets when it is created in Foundry. */
const TOKEN_SETTINGS: Record<string, Fields> = {
  delver: CHARACTER_TOKEN,
  survivor: { ...CHARACTER_TOKEN, bar2: { attribute: "oblivion" }, displayBars: ALWAYS_FOR_OWNER },
  npc: { disposition: NEUTRAL, displayName: ON_OWNER_HOVER },
};

function token({ name, type, img, prototypeToken }: ActorSource, icons: Icons): Fields {
  const texture = prototypeToken?.texture;
  return {
    name,
    actorLink: true,
    ...(TOKEN_SETTINGS[type] ?? STORY_TOKEN),
    ...prototypeToken,
    texture: { ...texture, src: imagePath(texture?.src ?? img ?? type, icons) },
  };
}

export function actor(source: ActorSource, scope: string, context: Context): Document {
  const document = base(source, scope, context);
  return {
    ...document,
    type: source.type,
    img: imagePath(source.img ?? source.type, context.icons),
    system: source.system ?? {},
    prototypeToken: within("prototypeToken", () => token(source, context.icons)),
    items: within("items", () => each(source.items, (entry, sort) => item(entry, document._id, context, sort))),
    effects: effects(source, context),
    folder: folderId(scope, source.folder),
    // Players follow a story on its sheet.
    ownership: { default: ["campaign", "journey"].includes(source.type) ? OBSERVER : 0 },
  };
}

function tableResult(result: TableSource["results"][number]): { name: string; type: string; description: unknown } {
  if (typeof result === "string") return { type: "text", name: result, description: "" };
  return "link" in result ? { type: "document", name: result.link, description: "" } : { type: "text", ...result };
}

export function table(source: TableSource, scope: string, context: Context): Document {
  const document = base(source, scope, context);
  const img = imagePath(source.img, context.icons);
  const results = source.results.map(tableResult).map(({ name, type, description }, index) => ({
    ...base({ name }, document._id, context),
    type,
    img,
    description,
    weight: 1,
    range: [index + 1, index + 1],
    drawn: false,
  }));
  refuseTwins(results);
  return {
    ...document,
    img,
    description: source.description,
    formula: `1d${results.length}`,
    replacement: true,
    displayRoll: true,
    results,
    folder: folderId(scope, source.folder),
  };
}

interface WrittenJournal extends Named {
  folder?: string | undefined;
  pages: (Named & { text: { format: number; content: string } })[];
}

export function writtenJournal(source: WrittenJournal, scope: string, context: Context): Document {
  const document = base(source, scope, context);
  const pages = each(source.pages, (page, sort) => ({
    ...base(page, document._id, context),
    type: "text",
    title: { show: true, level: 1 },
    text: page.text,
    sort,
  }));
  return { ...document, pages, folder: folderId(scope, source.folder) };
}

export function journal(source: JournalSource, scope: string, context: Context): Document {
  const file = path.join(context.root, source.pagesFrom);
  return within(source.pagesFrom, () => {
    if (!existsSync(file)) throw new SourceError("there is no such file");
    const sections = pagesUnder(source.name, readFileSync(file, "utf8"));
    // resolve.ts turns the Markdown into HTML, once all that it can link to is known.
    const pages = sections.map(({ name, markdown }) => ({ name, text: { format: HTML_FORMAT, content: markdown } }));
    return { ...writtenJournal({ ...source, pages }, scope, context), pagesFrom: source.pagesFrom };
  });
}

/** A Scene that only shows a picture. It has the form of Foundry 13, which 14 gives a Level as it loads it. */
export function backdrop(source: BackdropSource, scope: string, context: Context): Document {
  if (!existsSync(path.join(context.root, "art/backdrops", `${source.picture}.webp`)))
    throw new SourceError(`picture: art/backdrops has no "${source.picture}.webp"; npm run art makes it`);
  const picture = `systems/${SYSTEM_ID}/backdrops/${source.picture}`;
  return {
    ...base(source, scope, context),
    width: 1920,
    height: 1080,
    padding: 0,
    background: { src: `${picture}.webp` },
    backgroundColor: "#000000",
    thumb: `${picture}-thumb.webp`,
    grid: { type: GRIDLESS },
    tokenVision: false,
    fog: { exploration: false },
    navigation: false,
    folder: folderId(scope, source.folder),
  };
}
