// What a YAML source may hold: Foundry's own document data, less what the build can work out.
// Objects are strict, because Foundry silently drops a misspelt field.
import * as z from "zod";
import { type Fields, expected, fields, matching, whole } from "./check.ts";

const text = z.string();
const texts = z.array(text);
const flag = z.boolean();
const id = matching("an id of 16 letters or digits", /^[A-Za-z0-9]{16}$/);
const name = matching("a name of 1 to 500 characters", /^(?=.*\S).{1,500}$/su);
const description = text;

const partial = (shape: Record<string, z.ZodType>): z.ZodType<Fields> => z.strictObject(shape).partial();

/** A bare string is plain text. A `secret` is Markdown too, and follows in a section that players do not see. */
export const richText = z.union([text, z.strictObject({ markdown: text }), z.strictObject({ html: text })], {
  error: expected("text, or one of markdown and html"),
});

const action = partial({
  delver: text,
  run: text,
  time: z.number(),
  kind: text,
  success: flag,
  faces: z.array(whole),
  scars: texts,
  audience: texts,
  attempt: text,
  traits: z.array(partial({ name: text, helps: flag })),
  uncounted: text,
  afterEnd: flag,
  callId: text,
});

const takenAs = partial({ who: text, name: text });

const ledgerEntry = partial({
  kind: z.enum(["action", "forget", "restore", "set"]),
  time: z.number(),
  order: whole,
  rerollCount: whole,
  cancelled: flag,
  promptId: text,
  attempt: text,
  traitNames: texts,
  threats: texts,
  faces: z.array(whole),
  pushed: flag,
  draftPlacement: z.array(whole.nullable()),
  placement: z.array(whole.nullable()),
  trackSize: whole,
  carry: flag,
  hiddenDuring: whole,
  audience: texts,
  traitId: text,
  survivorName: text,
  traitName: text,
  originId: text,
  isLastTrait: flag,
  oblivion: whole,
  run: text,
  position: whole,
  inPart: texts,
  outcome: text,
  memory: text,
  isTaken: flag,
  // Exports from 0.1.0 have these names, which the model migrates.
  prompt: text,
  draft: z.array(whole.nullable()),
  size: whole,
  trait: text,
  value: whole,
});

const bonusKind = z.enum(["skill", "possession", "ally", "ability", "other"]);

/** A reward is the name of a bonus to copy, or is written out. */
export const reward = z.union(
  [
    name,
    z.strictObject({
      name,
      img: text.optional(),
      description: text.optional(),
      kind: bonusKind.default("possession"),
      grantsDie: flag.default(true),
    }),
  ],
  { error: expected("a name or an object") },
);

export const threats = z.array(z.strictObject({ name, inPart: text.default("") }));

const step = { description: richText, notes: richText, backdrop: text };

/**
 * The `system` fields of each type. A test holds them to the data models in src/.
 * Scenes and situations are packed unplayed and without people, so those fields are left out.
 */
export const ITEM_FIELDS = {
  bonus: { description, kind: bonusKind, grantsDie: flag, run: text, takenAs },
  flaw: { description },
  goal: { description, steps: z.record(text, flag), achieved: flag },
  wound: { description, bonus: text, healed: flag, clearedBy: text, bonusKind: text, takenAs, earlierRolls: texts },
  scene: {
    ...step,
    opening: text,
    dangerous: flag,
    allowance: whole,
    hindrance: text,
    outcomes: partial({ failure: richText, draw: richText, win: richText, bigWin: richText }),
    reward,
  },
  situation: { ...step, threats },
  trait: { description, kind: z.enum(["noun", "adjective", "verb"]) },
  threat: { description, inPart: text },
};

/** 0.1.0 named these `ending` and `time`. The data model renames them as the pack is read. */
const volunteered = partial({ outcomeId: text, order: z.number(), ending: text, time: z.number() });

export const CHARACTER_FIELDS = {
  delver: { description, notes: richText, actions: z.record(text, action), volunteered },
  survivor: { description, notes: richText, rerollCount: whole, ledger: z.record(text, ledgerEntry) },
};

const HOLDS: Record<string, string[]> = { delver: ["bonus", "flaw", "goal", "wound"], survivor: ["trait"] };

const common = { _id: id.optional(), name, folder: name.optional(), flags: fields.optional() };

const typed = z.strictObject({
  ...common,
  type: text,
  img: text.optional(),
  system: fields.optional(),
  effects: z.array(z.looseObject({ _id: id })).default([]),
});

/** Narrows a schema, so that the document's `type` decides what its `system` may hold. */
function byType<Schema extends z.ZodObject>(
  schema: Schema,
  types: Record<string, Record<string, z.ZodType>>,
): z.ZodType<z.infer<Schema>> {
  const forms = Object.entries(types).map(([type, system]) =>
    schema.extend({ type: z.literal(type), system: partial(system).optional() }),
  );
  // zod's types follow only a list of forms that is written out. Each of these narrows `schema`.
  return z.discriminatedUnion("type", forms as z.ZodObject[] as [z.ZodObject]) as z.ZodType as z.ZodType<
    z.infer<Schema>
  >;
}

export const itemSource = byType(typed.extend({ sort: whole.optional() }), ITEM_FIELDS);
export type ItemSource = z.infer<typeof itemSource>;

const actor = typed.extend({
  items: z.array(itemSource).default([]),
  prototypeToken: z.looseObject({ texture: z.looseObject({ src: text.optional() }).optional() }).optional(),
});
export type ActorSource = z.infer<typeof actor>;

export const characterSource = byType(actor, CHARACTER_FIELDS).superRefine(({ type, items }, context) => {
  const misfit = items.find((item) => !HOLDS[type]?.includes(item.type));
  if (misfit) context.addIssue(`a ${type} cannot hold the ${misfit.type} "${misfit.name}"`);
});

/** A result is a line, a name with a description, or a link to the document of that name. */
const result = z.union([name, z.strictObject({ name, description: richText }), z.strictObject({ link: name })], {
  error: expected("a name, { name, description } or { link }"),
});

export const tableSource = z.strictObject({
  ...common,
  img: text,
  description,
  results: z.array(result).min(1, "a table needs results"),
});
export type TableSource = z.infer<typeof tableSource>;

/** `pagesFrom` is a Markdown file. The sections under the heading that bears the journal's name are its pages. */
export const journalSource = z.strictObject({ ...common, pagesFrom: text });
export type JournalSource = z.infer<typeof journalSource>;

/** `picture` is the name of a drawing in art/backdrops. */
export const backdropSource = z.strictObject({ ...common, picture: text });
export type BackdropSource = z.infer<typeof backdropSource>;
