// Each game's colours for Dice So Nice.
import { localize } from "../foundry/i18n.ts";
import { SYSTEM } from "../foundry/system.ts";
import { games, type DiceColours, type Game } from "../story/game.ts";

export interface Dice3d {
  addColorset(colorset: DiceColours & Record<"name" | "description" | "category", string>, mode: "default"): unknown;
}

/** What the module is about to animate. Its roll can be a plain copy, so the game is read from the message. */
export interface RollContext {
  roll: { dice: { options: { appearance?: object } }[] };
  user: User.Implementation;
}

/** Players' settings store this name. */
const colorsetName = ({ id }: Game): string => `${SYSTEM}-${id}`;

/** The module keeps the dice that were chosen for a user or an actor in a flag. */
const hasOwnDice = (owner: { flags: object } | null): boolean =>
  !!owner && !!foundry.utils.getProperty(owner.flags, "dice-so-nice.appearance");

/** Each client colours the dice as it shows them, so nothing of this is stored in the message. */
function colourDice(messageId: string | null, { roll, user }: RollContext): void {
  const message = game.messages.get(messageId ?? "");
  const definition = games.find(({ rollClass }) => message?.rolls[0] instanceof rollClass);
  if (!message || !definition || [user, message.speakerActor].some(hasOwnDice)) return;
  for (const { options } of roll.dice) options.appearance ??= { colorset: colorsetName(definition) };
}

/** We colour each roll ourselves. The module's "preferred" mode allows one set, and its roles override a player's dice. */
export function offerDiceColours(dice3d: Dice3d): void {
  for (const definition of games) {
    const labels = { description: localize(`Game.${definition.id}`), category: game.system.title };
    dice3d.addColorset({ name: colorsetName(definition), ...labels, ...definition.diceColours }, "default");
  }
  Hooks.on("diceSoNiceRollStart", colourDice);
}
