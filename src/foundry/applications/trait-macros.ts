// The macro that stands for a trait on the hotbar. It follows the trait's name and picture, unless its user has changed
// them.
import { awaitCreated, updateDocument } from "../data/writes.ts";
import { iconPath, SYSTEM } from "../system.ts";

export interface MacroLabel {
  name: string;
  img: string;
}

/** The command is a script, so it holds only ids and never the trait's text. */
const commandFor = ({ uuid }: Item.Implementation): string => `await game.system.api.useTrait("${uuid}");`;

/** Gives the uuid of the trait that a macro uses, or "" for any other macro. */
export const traitUuidOf = ({ command }: Macro.Implementation): string =>
  /^await game\.system\.api\.useTrait\("([\w.]+)"\);$/.exec(command)?.[1] ?? "";

/** A GM owns every macro, but looks after only those that they made or have on their own hotbar. */
export function ownMacros(): Macro.Stored[] {
  const onHotbar: unknown[] = Object.values(game.user.hotbar);
  return game.macros.filter((macro) => macro.isOwner && (macro.author === game.user || onHotbar.includes(macro.id)));
}

/**
 * Gives the name and picture that the system last gave a macro. One from 0.1.0 has no record of them. If it has never
 * been edited, both are still ours. Otherwise they are ours only where they match what 0.1.0 would give it today.
 */
function givenLabel(macro: Macro.Implementation, trait: Item.Implementation): MacroLabel {
  const { name, img } = macro._stats.modifiedTime === macro._stats.createdTime ? macro : trait;
  return macro.getFlag(SYSTEM, "label") ?? { name, img: img ?? iconPath(trait.type) };
}

export async function relabelMacro(
  macro: Macro.Implementation,
  trait: Item.Implementation,
  img: string,
): Promise<void> {
  const given = givenLabel(macro, trait);
  await updateDocument(macro, {
    ...(macro.name === given.name && { name: trait.name }),
    ...(macro.img === given.img && { img }),
    flags: { [SYSTEM]: { label: { name: trait.name, img } } },
  });
}

export async function findOrCreateMacro(trait: Item.Implementation, img: string): Promise<Macro.Stored> {
  const command = commandFor(trait);
  const label = { name: trait.name, img };
  return (
    ownMacros().find((macro) => macro.command === command) ??
    awaitCreated(Macro.create({ type: "script", command, ...label, flags: { [SYSTEM]: { label } } }))
  );
}
