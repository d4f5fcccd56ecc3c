import { ActorModel } from "../foundry/data/model.ts";
import { localize } from "../foundry/i18n.ts";
import { notify } from "../foundry/notifications.ts";

const hasBeenPlayed = ({ system }: { system: unknown }): boolean =>
  system instanceof ActorModel && system.hasBeenPlayed;

/** Foundry's import of an adventure overwrites what the world already has. This takes the played actors off its list. */
export function keepPlayedActors(toUpdate: Adventure.ImportData["toUpdate"]): void {
  const kept = game.actors.filter(
    (actor) => hasBeenPlayed(actor) && !!toUpdate.Actor?.some(({ _id }) => _id === actor.id),
  );
  for (const { id, name } of kept) {
    toUpdate.Actor = toUpdate.Actor?.filter(({ _id }) => _id !== id) ?? [];
    notify("info", localize("Welcome.kept", { name }), { permanent: true });
  }
}
