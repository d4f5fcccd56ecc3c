// What a pack source may hold: Foundry's own document data, less what the build can work out.
import { type RichText, richText } from "./rich-text.ts";
import {
  type Fields,
  type Shape,
  SourceError,
  fields,
  flag,
  isFields,
  keyed,
  list,
  matching,
  nullable,
  number,
  oneOf,
  optional,
  partial,
  record,
  text,
  whole,
  within,
} from "./shape.ts";

const id = matching("an id of 16 letters or digits", /^[A-Za-z0-9]{16}$/);
const name = matching("a name of 1 to 500 characters", /^(?=.*\S).{1,500}$/su);
const description = text;

const action = partial({
  delver: text,
  run: text,
  time: number,
  kind: text,
  success: flag,
  faces: list(whole),
  scars: list(text),
  audience: list(text),
  attempt: text,
  uncounted: text,
  afterEnd: flag,
});

const takenAs = partial({ who: text, name: text });

const ledgerEntry = partial({
  kind: oneOf("action", "forget", "restore", "set"),
  time: number,
  order: whole,
  rerollCount: whole,
  cancelled: flag,
  promptId: text,
  attempt: text,
  threats: list(text),
  faces: list(whole),
  pushed: flag,
  draftPlacement: list(nullable(whole)),
  placement: list(nullable(whole)),
  trackSize: whole,
  carry: flag,
  audience: list(text),
  traitId: text,
  survivorName: text,
  traitName: text,
  originId: text,
  isLastTrait: flag,
  oblivion: whole,
  run: text,
  position: whole,
  inPart: list(text),
  memory: text,
  isTaken: flag,
  // Sources and exports from 0.1.0 have these names, which the model migrates.
  prompt: text,
  draft: list(nullable(whole)),
  size: whole,
  trait: text,
  value: whole,
});

const bonusKind = oneOf("skill", "possession", "ally", "ability", "other");
const writtenReward = record({
  name,
  img: optional(text),
  description: optional(text),
  kind: optional(bonusKind),
  grantsDie: optional(flag),
});
const reward = (value: unknown): unknown => (isFields(value) ? writtenReward(value) : name(value));
const asset = record({ name, note: optional(text), state: optional(oneOf("prepared", "held")) });

const step = { description: richText, notes: richText, backdrop: text, people: list(name) };
const story = {
  description,
  contentNote: text,
  notes: richText,
  backdrop: text,
  people: list(name),
  assets: list(asset),
};

/**
 * The `system` fields of each type. A test holds them to the data models in src/.
 * Stories and their scenes or situations are packed unplayed, so their play state is left out.
 */
export const ITEM_FIELDS = {
  bonus: {
    description,
    kind: bonusKind,
    grantsDie: flag,
    run: text,
    takenAs,
  },
  flaw: { description },
  goal: { description, steps: keyed(flag), achieved: flag },
  wound: {
    description,
    bonus: text,
    healed: flag,
    clearedBy: text,
    bonusKind: text,
    takenAs,
    earlierRolls: list(text),
  },
  scene: {
    ...step,
    opening: text,
    dangerous: flag,
    allowance: whole,
    hindrance: text,
    outcomes: partial({ failure: richText, draw: richText, win: richText, bigWin: richText }),
    reward,
  },
  situation: { ...step, threats: list(record({ name, inPart: optional(text) })) },
  trait: { description, kind: oneOf("noun", "adjective", "verb") },
  threat: { description, inPart: text },
};

/** 0.1.0 named these `ending` and `time`. The data model renames them as the pack is read. */
const volunteered = partial({ outcomeId: text, order: number, ending: text, time: number });

export const ACTOR_FIELDS = {
  delver: { description, notes: richText, actions: keyed(action), volunteered },
  survivor: { description, notes: richText, rerollCount: whole, ledger: keyed(ledgerEntry) },
  campaign: { ...story, length: record({ min: whole, max: whole }), showsOdds: flag },
  journey: story,
  npc: { description, want: text, notes: richText },
};

const HOLDS: Record<string, string[]> = {
  delver: ["bonus", "flaw", "goal", "wound"],
  survivor: ["trait"],
  campaign: ["scene"],
  journey: ["situation"],
};

type Types = Record<string, Record<string, Shape<unknown>>>;

function checkSystem(types: Types, source: { type: string; system: Fields | undefined }): void {
  within("system", () => partial(types[source.type] ?? {})(source.system ?? {}));
}

const common = { _id: optional(id), name, folder: optional(name), flags: optional(fields) };
const effect = (value: unknown): Fields & { _id: string } => {
  const given = fields(value);
  return { ...given, _id: within("_id", () => id(given._id)) };
};

const itemRecord = record({
  ...common,
  type: oneOf(...Object.keys(ITEM_FIELDS)),
  img: optional(text),
  sort: optional(whole),
  system: optional(fields),
  effects: list(effect),
});
export type ItemSource = ReturnType<typeof itemRecord>;

export function itemSource(value: unknown): ItemSource {
  const item = itemRecord(value);
  checkSystem(ITEM_FIELDS, item);
  return item;
}

const actorRecord = record({
  ...common,
  type: oneOf(...Object.keys(ACTOR_FIELDS)),
  img: optional(text),
  system: optional(fields),
  items: list(itemSource),
  effects: list(effect),
  prototypeToken: optional(fields),
});
export type ActorSource = ReturnType<typeof actorRecord>;

export function actorSource(value: unknown): ActorSource {
  const actor = actorRecord(value);
  checkSystem(ACTOR_FIELDS, actor);
  const misfit = actor.items.find((item) => !HOLDS[actor.type]?.includes(item.type));
  if (misfit) throw new SourceError(`a ${actor.type} cannot hold the ${misfit.type} "${misfit.name}"`);
  return actor;
}

/** A result is a line, a name with a description, or a link to the document of that name. */
function result(value: unknown): { type: "text" | "document"; name: string; description: RichText } {
  if (!isFields(value)) return { type: "text", name: name(value), description: "" };
  if ("link" in value) return { type: "document", name: record({ link: name })(value).link, description: "" };
  return { type: "text", ...record({ name, description: richText })(value) };
}

export const tableSource = record({ ...common, img: text, description, results: list(result) });
export type TableSource = ReturnType<typeof tableSource>;

/** `pagesFrom` is a Markdown file. The sections under the heading that bears the journal's name are its pages. */
export const journalSource = record({ ...common, pagesFrom: text });
export type JournalSource = ReturnType<typeof journalSource>;

/** `picture` is the name of a drawing in art/backdrops. */
export const backdropSource = record({ ...common, picture: text });
export type BackdropSource = ReturnType<typeof backdropSource>;

export const adventureSource = record({
  _id: optional(id),
  name,
  img: text,
  caption: text,
  description,
  journal: list(journalSource),
  actors: list(actorSource),
  items: list(itemSource),
});
export type AdventureSource = ReturnType<typeof adventureSource>;
