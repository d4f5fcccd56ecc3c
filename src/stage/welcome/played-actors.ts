import { ActorModel } from "../../foundry/data/model.ts";
import { localize } from "../../foundry/i18n.ts";
import { notify } from "../../foundry/notifications.ts";
import { peopleOfStory } from "../../story/models/person.ts";
import { isStory } from "../../story/models/story.ts";

const hasBeenPlayed = ({ system }: { system: unknown }): boolean =>
  system instanceof ActorModel && system.hasBeenPlayed;

/**
 * Foundry's import of an adventure overwrites what the world already has. This takes the played actors off its list,
 * and the people of a played story with them, since the GM's notes on those are part of the play.
 */
export function keepPlayedActors(toUpdate: Adventure.ImportData["toUpdate"]): void {
  const listed = toUpdate.Actor ?? [];
  const played = game.actors.filter((actor) => hasBeenPlayed(actor) && listed.some(({ _id }) => _id === actor.id));
  if (played.length === 0) return;
  const people = played.flatMap((actor: unknown) => (isStory(actor) ? peopleOfStory(actor) : []));
  const keptIds = new Set<unknown>([...played, ...people].map(({ id }) => id));
  toUpdate.Actor = listed.filter(({ _id }) => !keptIds.has(_id));
  for (const { name } of played) notify("info", localize("Welcome.kept", { name }), { permanent: true });
}
