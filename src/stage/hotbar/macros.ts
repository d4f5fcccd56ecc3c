// A trait's macro on the hotbar. It follows the trait's name and picture, unless its user has changed them.
import { documentAt, isItem } from "../../foundry/data/documents.ts";
import { awaitAnswer, awaitCreated, updateDocument } from "../../foundry/data/writes.ts";
import { iconPath, SYSTEM } from "../../foundry/system.ts";
import { refuse } from "../../rules/refusal.ts";
import { games, type Game } from "../../story/game.ts";

export interface MacroLabel {
  name: string;
  img: string;
}

/** The command is a script, so it holds only ids and never the trait's text. */
const commandFor = ({ uuid }: Item.Implementation): string => `await game.system.api.useTrait("${uuid}");`;

/** Gives the uuid of the trait that a macro uses, or "" for any other macro. */
const traitUuidOf = ({ command }: Macro.Implementation): string =>
  /^await game\.system\.api\.useTrait\("([\w.]+)"\);$/.exec(command)?.[1] ?? "";

/** A GM owns every macro, but looks after only those that they made or have on their own hotbar. */
function ownMacros(): Macro.Stored[] {
  const onHotbar: unknown[] = Object.values(game.user.hotbar);
  return game.macros.filter((macro) => macro.isOwner && (macro.author === game.user || onHotbar.includes(macro.id)));
}

/**
 * Gives the name and picture that the system last gave a macro. A macro from 0.1.0 does not record them. For that, we
 * take its own if it was never edited, and otherwise its trait's.
 */
function givenLabel(macro: Macro.Implementation, trait: Item.Implementation): MacroLabel {
  const { name, img } = macro._stats.modifiedTime === macro._stats.createdTime ? macro : trait;
  return macro.getFlag(SYSTEM, "label") ?? { name, img: img ?? iconPath(trait.type) };
}

async function relabelMacro(macro: Macro.Implementation, trait: Item.Implementation, img: string): Promise<void> {
  const given = givenLabel(macro, trait);
  await updateDocument(macro, {
    ...(macro.name === given.name && { name: trait.name }),
    ...(macro.img === given.img && { img }),
    flags: { [SYSTEM]: { label: { name: trait.name, img } } },
  });
}

async function findOrCreateMacro(trait: Item.Implementation, img: string): Promise<Macro.Stored> {
  const command = commandFor(trait);
  const label = { name: trait.name, img };
  return (
    ownMacros().find((macro) => macro.command === command) ??
    awaitCreated(Macro.create({ type: "script", command, ...label, flags: { [SYSTEM]: { label } } }))
  );
}

/** Gives the trait at a uuid, if a character in the world has it and it can go on the hotbar. */
export function findTrait(uuid: string): { trait: Item.Implementation; definition: Game } | undefined {
  const trait = uuid.startsWith("Compendium.") ? null : documentAt(uuid);
  for (const definition of games) {
    for (const type of definition.traitTypes) if (isItem(trait, type) && trait.actor) return { trait, definition };
  }
  return undefined;
}

/** packs/icons.yml has `spare-1` up to this number. */
const SPARE_ICONS = 8;

/** Each kind of trait that `lang/` names has an icon of the same name. An item without a kind has its type's. */
function kindIcon(trait: Item.Implementation): string {
  const kind = String(foundry.utils.getProperty(trait.system, "kind"));
  return iconPath(game.i18n.has(`OL.Kind.${kind}`) ? kind : trait.type);
}

const hasOwnPicture = (trait: Item.Implementation): boolean =>
  !!trait.img && trait.img !== iconPath(trait.type) && trait.img !== kindIcon(trait);

/**
 * Gives the picture chosen for a trait, or else its kind's icon. A hotbar slot shows only a picture, so a later trait of
 * the same kind gets a spare icon.
 */
function traitIcon(trait: Item.Implementation, allTraits: readonly Item.Implementation[]): string {
  if (trait.img && hasOwnPicture(trait)) return trait.img;
  const plain = allTraits.filter((other) => !hasOwnPicture(other));
  const repeats = plain.filter((other, index) => plain.slice(0, index).map(kindIcon).includes(kindIcon(other)));
  const position = repeats.indexOf(trait);
  return position < 0 ? kindIcon(trait) : iconPath(`spare-${(position % SPARE_ICONS) + 1}`);
}

const iconFor = (trait: Item.Implementation): string =>
  traitIcon(trait, trait.actor?.items.filter(({ uuid }) => !!findTrait(uuid)) ?? []);

export async function assignMacro(trait: Item.Implementation, slot: number): Promise<void> {
  const macro = await findOrCreateMacro(trait, iconFor(trait));
  await awaitAnswer(game.user.assignHotbarMacro(macro, slot));
  // Foundry gives no sign that a module has vetoed the write, so the slot is read back.
  if (game.user.hotbar[slot] !== macro.id) refuse("notSaved");
}

/** Brings this user's macros into line with their traits: those of one actor or, without one, all of them. */
export async function relabelMacros(actor?: Actor.Implementation): Promise<void> {
  for (const macro of ownMacros()) {
    const { trait } = findTrait(traitUuidOf(macro)) ?? {};
    if (trait?.visible && (!actor || trait.actor === actor)) await relabelMacro(macro, trait, iconFor(trait));
  }
}
