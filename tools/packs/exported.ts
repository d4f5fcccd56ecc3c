// Turns a character into a pack source, from Foundry's Export Data or from text.
import type { TextRead } from "../../src/text/rules/read.ts";
import { idFor } from "./documents.ts";
import { ICON_PATH, type Icons, isCoreImage } from "./icons.ts";
import { withoutPrivateData } from "./private-data.ts";
import { SYSTEM_ID } from "./project.ts";
import { withoutSecrets } from "./secrets.ts";
import { type Fields, SourceError, fields, isFields, list, optional, text, within } from "./shape.ts";

const PACK_OF = new Map([
  ["delver", "delvers"],
  ["survivor", "survivors"],
]);

export interface Exported {
  pack: string;
  source: Fields;
  /** What was left out, for the user. */
  notices: string[];
}

function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    if (error instanceof SyntaxError) throw new SourceError(`not valid JSON (${error.message})`);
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
function toSource(exported: Fields, icons: Icons): Exported {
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
  const notices = [
    privateEntries > 0 ? `Private entries in the ledger: ${privateEntries}. Their words are left out.` : [],
    secrets > 0 ? `Secret sections in the notes: ${secrets}. They are left out.` : [],
    [...leftBehind].map(
      (img) => `The picture ${JSON.stringify(img.slice(0, 200))} is not part of the system; a default stands in.`,
    ),
  ];
  return { pack, source, notices: notices.flat() };
}

export function readExported(json: string, icons: Icons): Exported {
  const exported = parseJson(json);
  if (!isFields(exported)) throw new SourceError("this is not one exported character; use Export Data on an actor");
  return toSource(exported, icons);
}

export function readWritten({ characters }: TextRead, icons: Icons): Exported[] {
  // A link from one of them to another must lead into their compendium, and not into a world.
  const inPack = (link: string, id: string): string => {
    const linked = characters.find(({ _id }) => _id === id);
    const pack = linked && packFor({ ...linked });
    return linked && pack ? `[Compendium.${SYSTEM_ID}.${pack}.Actor.${idFor(pack, linked.name)}]` : link;
  };
  return characters.map((character) => {
    const notes = text(character.system.notes).replaceAll(/\[Actor\.(\w+)\]/g, inPack);
    const { pack, source, notices } = toSource(
      { ...character, system: { ...character.system, notes, savedAsHtml: { notes: true } } },
      icons,
    );
    const traits = character.items.map(({ name }) => name).join("; ");
    return { pack, source, notices: [traits ? `Traits: ${traits}` : "No traits were found.", ...notices] };
  });
}
