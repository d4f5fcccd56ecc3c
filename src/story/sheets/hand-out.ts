import { dialogOptions } from "../../foundry/applications/dialogs.ts";
import { renderTemplate } from "../../foundry/applications/templates.ts";
import { importCharacter } from "../../foundry/data/characters.ts";
import { allPlayers, requireGM } from "../../foundry/data/permissions.ts";
import { localize } from "../../foundry/i18n.ts";
import { notify } from "../../foundry/notifications.ts";
import type { Named } from "../../rules/input.ts";

export interface HandOutView {
  name: string;
  players: Named[];
}

/** Players without a character come first, and among them those who are connected. */
function byNeedOfCharacter(a: User.Stored, b: User.Stored): number {
  return Number(!!a.character) - Number(!!b.character) || Number(b.active) - Number(a.active);
}

/** Asks the GM who plays a character from a compendium, and imports it. Resolves to null if the GM cancels. */
export async function handOut(sample: Actor.Implementation): Promise<Actor.Implementation | null> {
  requireGM();
  const players = allPlayers().sort(byNeedOfCharacter);
  const view: HandOutView = { name: sample.name, players: players.map(({ id, name }) => ({ id, name })) };
  const answer: { player?: string } | null = await foundry.applications.api.DialogV2.input({
    ...dialogOptions(),
    window: { title: localize("HandOut.title") },
    content: await renderTemplate("hand-out", view),
    ok: { label: localize("HandOut.confirm") },
  });
  if (!answer) return null;

  const player = game.users.get(answer.player ?? "");
  const actor = await importCharacter(sample, player);
  if (player) notify("info", localize("HandOut.given", { name: actor.name, player: player.name }));
  return actor;
}
