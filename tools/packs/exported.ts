// Reads a character saved by Foundry's Export Data, and turns it into a pack source.
import { readFileSync, statSync } from "node:fs";
import { ICON_PATH, type Icons, isCoreImage } from "./icons.ts";
import { withoutPrivateData } from "./private-data.ts";
import { SYSTEM_ID } from "./project.ts";
import { withoutSecrets } from "./secrets.ts";
import { type Fields, SourceError, fields, isFields, list, optional, text, within } from "./shape.ts";

export const MAX_MEGABYTES = 2;
const PACK_OF = new Map([
  ["delver", "delvers"],
  ["survivor", "survivors"],
]);

export interface Exported {
  pack: string;
  source: Fields;
  /** Pictures that only the character's old world has. */
  leftBehind: string[];
  /** How many private entries of the ledger have lost their words. */
  privateEntries: number;
  /** How many secret sections were cut out of the notes. */
  secrets: number;
}

function readJson(file: string): unknown {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new SourceError("there is no such file");
  if (!stats.isFile()) throw new SourceError("this is not a file");
  if (stats.size === 0) throw new SourceError("the file is empty");
  if (stats.size > MAX_MEGABYTES * 1e6) {
    throw new SourceError(`the file has ${stats.size} bytes, and the limit is ${MAX_MEGABYTES} MB`);
  }
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file)));
  } catch (error) {
    if (error instanceof SyntaxError) throw new SourceError(`not valid JSON (${error.message})`);
    if (error instanceof TypeError) throw new SourceError("not UTF-8 text; export it again, or save it as UTF-8");
    throw error;
  }
}

function packFor(actor: Fields): string {
  const system = isFields(actor._stats) ? actor._stats.systemId : undefined;
  if (typeof system === "string" && system !== SYSTEM_ID) {
    throw new SourceError(`this was exported from the system "${system}", not from ${SYSTEM_ID}`);
  }
  const pack = typeof actor.type === "string" ? PACK_OF.get(actor.type) : undefined;
  if (pack) return pack;
  const found = actor.type === undefined ? "it has no type" : `its type is ${JSON.stringify(actor.type)}`;
  throw new SourceError(`this is not an exported delver or survivor: ${found}`);
}

/** Leaves out what the build would fill in anyway. */
const withoutEmpties = (document: Fields): Fields =>
  Object.fromEntries(
    Object.entries(document).filter(([, value]) => value !== undefined && !/^(\{\}|\[\])$/.test(JSON.stringify(value))),
  );

/** Notes are HTML if `savedAsHtml` has a mark for them, true or false. Without one they are 0.1.0's plain text. */
function withSourceNotes({ savedAsHtml = {}, ...system }: Fields): { system: Fields; secrets: number } {
  if (system.notes === undefined) return { system, secrets: 0 };
  const notes = within("notes", () => text(system.notes));
  if (within("savedAsHtml", () => fields(savedAsHtml)).notes === undefined) return { system, secrets: 0 };
  const { html, secrets } = withoutSecrets(notes);
  return { system: { ...system, notes: html && { html } }, secrets };
}

/** Keeps the character, and drops what is private and what ties it to one world: its id, folder, owners and history. */
export function readExported(file: string, icons: Icons): Exported {
  const exported = readJson(file);
  if (!isFields(exported)) throw new SourceError("this is not one exported character; use Export Data on an actor");
  const pack = packFor(exported);
  const { actor, privateEntries } = withoutPrivateData(exported);
  const leftBehind = new Set<string>();

  function picture(value: unknown): string | undefined {
    const img = within("img", () => optional(text)(value ?? undefined));
    if (!img || isCoreImage(img)) return img || undefined;
    const ours = [...icons.keys()].find((name) => img === `${ICON_PATH}${name}.svg`);
    if (!ours) leftBehind.add(img);
    return ours;
  }

  const contents = (document: Fields): Fields => ({
    name: document.name,
    type: document.type,
    img: picture(document.img),
    system: within("system", () => fields(document.system)),
    effects: within("effects", () => list(fields)(document.effects)).map(({ _stats, ...effect }) => effect),
    flags: document.flags,
  });

  // Wounds and the ledger refer to items by id.
  function item(value: unknown): Fields {
    const given = fields(value);
    return withoutEmpties({ _id: within("_id", () => text(given._id)), ...contents(given), sort: given.sort });
  }

  function token(value: unknown): Fields {
    const given = fields(value);
    const { src, ...texture } = within("texture", () => fields(given.texture ?? {}));
    return withoutEmpties({ ...given, texture: withoutEmpties({ src: picture(src), ...texture }) });
  }

  if (actor.items === undefined) throw new SourceError("the character's items are missing; export it again");
  const { system, secrets } = within("system", () => withSourceNotes(fields(actor.system)));
  const source = withoutEmpties({
    ...contents({ ...actor, system }),
    items: within("items", () => list(item)(actor.items)),
    prototypeToken: within("prototypeToken", () => optional(token)(actor.prototypeToken)),
  });
  return { pack, source, leftBehind: [...leftBehind], privateEntries, secrets };
}
