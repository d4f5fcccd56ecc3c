import type { DieView } from "../../foundry/applications/partials.ts";
import { idAndName, idOf } from "../../foundry/data/documents.ts";
import { canPlay } from "../../foundry/data/permissions.ts";
import { formatPercent } from "../../foundry/i18n.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { sameName, type Named } from "../../rules/input.ts";
import { knownSurvivor } from "../models/known.ts";
import { isAsking, listedThreats, preparedActionOf, preparedRoll } from "../models/prepared-action.ts";
import { suggestionsFor } from "../models/prompts.ts";
import { readyThreatsFor } from "../models/runs.ts";
import type { Survivor } from "../models/survivor.ts";
import { chanceToForget } from "../rules/oblivion.ts";
import { canPush, distinctThreats, poolSize, threatsWithoutDie } from "../rules/pool.ts";

export interface PreparedActionView {
  promptId: string;
  isAsking: boolean;
  /** Whether the table is being asked, and no threat has been chosen yet. */
  isWaiting: boolean;
  attempt: string;
  typedThreat: string;
  threats: { text: string; canRemove: boolean }[];
  /** The open situation's threats, which the list above leaves out. */
  readyThreats: { name: string; isTicked: boolean; isLocked: boolean }[];
  /** The table's suggestions, which the player may take up if no GM is there to choose them. */
  offeredThreats: string[];
  traits: (Named & { isTicked: boolean })[];
  push: boolean;
  canPush: boolean;
  dice: DieView[];
  threatCount: number;
  threatsWithoutDie: number;
  /** The chance that the push costs a trait. It is blank without a push. */
  risk: string;
}

/** While the survivor owes a trait, the action is hidden and not dropped, so that it comes back as it was. */
export function preparedActionView(survivor: Survivor): PreparedActionView | null {
  const { remembered, track, state } = knownSurvivor(survivor);
  const prepared = preparedActionOf(survivor);
  if (!prepared || !canPlay(survivor) || state.lost || state.owed.length) return null;

  const { using, push, threats } = preparedRoll(survivor, prepared);
  const fourthDie = game.settings.get(SYSTEM, "fourthDie");
  const dice = poolSize(using.length, push, fourthDie);
  const suggestions = isAsking(prepared) ? suggestionsFor(prepared.promptId) : [];
  const chosen = suggestions.filter(({ system }) => system.chosen);
  const offered = game.users.activeGM ? [] : distinctThreats(suggestions.map(({ system }) => system.text));
  const listed = listedThreats(prepared);
  const ready = readyThreatsFor(survivor).map(({ name }) => name);
  const isAmong = (names: readonly string[], text: string): boolean => names.some((name) => sameName(name, text));
  const canRemove = (text: string): boolean =>
    chosen.every(({ author, system }) => author?.isSelf || !sameName(system.text, text));
  return {
    promptId: prepared.promptId,
    isAsking: isAsking(prepared),
    isWaiting: isAsking(prepared) && !chosen.length,
    attempt: prepared.attempt,
    typedThreat: prepared.typedThreat,
    threats: listed.filter((text) => !isAmong(ready, text)).map((text) => ({ text, canRemove: canRemove(text) })),
    readyThreats: ready.map((name) => ({ name, isTicked: isAmong(listed, name), isLocked: !canRemove(name) })),
    offeredThreats: offered.filter((text) => !isAmong([...threats, ...ready], text)),
    traits: remembered.map((trait) => ({ ...idAndName(trait), isTicked: using.includes(idOf(trait)) })),
    push,
    canPush: canPush(using.length, fourthDie),
    dice: Array.from({ length: dice }, () => ({ face: 0 })),
    threatCount: threats.length,
    threatsWithoutDie: threatsWithoutDie(dice, threats.length),
    risk: push && threats.length ? formatPercent(chanceToForget(track, dice, threats.length)) : "",
  };
}
