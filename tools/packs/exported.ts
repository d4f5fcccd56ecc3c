// Turns a character into a pack source, from Foundry's Export Data or from text.
import * as z from "zod";
import type { TextRead } from "../../src/text/rules/read.ts";
import { type Fields, SourceError, check, fields, isFields } from "./check.ts";
import { idFor } from "./documents.ts";
import { ICON_PATH, type Icons, isCoreImage } from "./icons.ts";
import { withoutPrivateData, withoutSecrets } from "./private-data.ts";
import { SYSTEM_ID } from "./project.ts";

const PACK_OF = new Map([
  ["delver", "delvers"],
  ["survivor", "survivors"],
]);

const picturePath = z.string().nullish();

/** Only what this file reads. The source that it makes is checked in full by sources.ts. */
const exportedDocument = z.looseObject({ img: picturePath, system: fields, effects: z.array(fields).default([]) });
const exportedCharacter = exportedDocument.extend({
  system: z.looseObject({ notes: z.string().optional(), savedAsHtml: fields.optional() }),
  // Wounds and the ledger refer to items by id.
  items: z.array(exportedDocument.extend({ _id: z.string() })),
  prototypeToken: z.looseObject({ texture: z.looseObject({ src: picturePath }).nullish() }).optional(),
});
type ExportedCharacter = z.infer<typeof exportedCharacter>;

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
  if (actor.type === "campaign" || actor.type === "journey") {
    throw new SourceError(`its type is "${actor.type}"; a story is added as text, so use Save as text on it`);
  }
  const found = actor.type === undefined ? "it has no type" : `its type is ${JSON.stringify(actor.type)}`;
  throw new SourceError(`this is not an exported delver or survivor: ${found}`);
}

/** Leaves out what the build would fill in anyway. */
const withoutEmpties = (document: Fields): Fields =>
  Object.fromEntries(
    Object.entries(document).filter(([, value]) => value !== undefined && !/^(\{\}|\[\])$/.test(JSON.stringify(value))),
  );

/** Notes are HTML if `savedAsHtml` has a mark for them, true or false. Without one they are 0.1.0's plain text. */
function withSourceNotes({ savedAsHtml, ...system }: ExportedCharacter["system"]): { system: Fields; secrets: number } {
  if (system.notes === undefined || savedAsHtml?.notes === undefined) return { system, secrets: 0 };
  const { html, secrets } = withoutSecrets(system.notes);
  return { system: { ...system, notes: html && { html } }, secrets };
}

/** Keeps the character, and drops what is private and what ties it to one world: its id, folder, owners and history. */
function toSource(exported: Fields, icons: Icons): Exported {
  const pack = packFor(exported);
  const { actor, privateEntries } = withoutPrivateData(exported);
  const leftBehind = new Set<string>();

  function picture(img: string | null | undefined): string | undefined {
    if (!img || isCoreImage(img)) return img || undefined;
    const ours = [...icons.keys()].find((name) => img === `${ICON_PATH}${name}.svg`);
    if (!ours) leftBehind.add(img);
    return ours;
  }

  const contents = (document: z.infer<typeof exportedDocument>): Fields => ({
    name: document.name,
    type: document.type,
    img: picture(document.img),
    system: document.system,
    effects: document.effects.map(({ _stats, ...effect }) => effect),
    flags: document.flags,
  });

  function token(given: NonNullable<ExportedCharacter["prototypeToken"]>): Fields {
    const { src, ...texture } = given.texture ?? {};
    return withoutEmpties({ ...given, texture: withoutEmpties({ src: picture(src), ...texture }) });
  }

  if (actor.items === undefined) throw new SourceError("the character's items are missing; export it again");
  const character = check(exportedCharacter, actor);
  const { system, secrets } = withSourceNotes(character.system);
  const source = withoutEmpties({
    ...contents({ ...character, system }),
    items: character.items.map((item) => withoutEmpties({ _id: item._id, ...contents(item), sort: item.sort })),
    prototypeToken: character.prototypeToken && token(character.prototypeToken),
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
  return characters.map(({ credits, ...character }) => {
    const notes = z
      .string()
      .parse(character.system.notes)
      .replaceAll(/\[Actor\.(\w+)\]/g, inPack);
    const { pack, source, notices } = toSource(
      {
        ...character,
        flags: credits && { [SYSTEM_ID]: { credits } },
        system: { ...character.system, notes, savedAsHtml: { notes: true } },
      },
      icons,
    );
    const traits = character.items.map(({ name }) => name).join("; ");
    return { pack, source, notices: [traits ? `Traits: ${traits}` : "No traits were found.", ...notices] };
  });
}
