import { refuse } from "../rules/refusal.ts";
import { requireGM } from "./refusals.ts";
import { render } from "./templates.ts";
import { notify, t } from "./words.ts";

/** Copies a character from a compendium into the world, for the player whom the GM picks. */
export async function importAndGive(sample: Actor.Implementation): Promise<Actor.Implementation | null> {
  requireGM();
  // Whoever most likely waits for a character comes first.
  const need = (user: User.Stored): number => +user.active + 2 * +!user.character;
  const players = game.users.filter((user) => !user.isGM).sort((a, b) => need(b) - need(a));
  const answer: { player?: string } | null = await foundry.applications.api.DialogV2.input({
    window: { title: t("HandOut.title") },
    content: await render("hand-out", { name: sample.name, players: players.map(({ id, name }) => ({ id, name })) }),
    ok: { label: t("HandOut.confirm") },
  });
  if (!answer) return null;

  const player = game.users.get(answer.player ?? "");
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED };
  if (player) Object.assign(ownership, { [player.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER });
  const data = game.actors.fromCompendium(sample, { clearFolder: true });
  const actor = (await Actor.create({ ...data, ownership })) ?? refuse("notSaved");
  if (player) {
    await player.update({ character: actor.id });
    notify("info", t("HandOut.given", { name: actor.name, player: player.name }));
  }
  return actor;
}
