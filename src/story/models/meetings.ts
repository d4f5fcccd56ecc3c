import { formatList, localize } from "../../foundry/i18n.ts";
import { withIds } from "../../rules/records.ts";
import { linesOf, type StoryLine } from "../rules/telling.ts";
import type { MetPerson, Story } from "./story.ts";

/** Gives the people whom the players have been shown, in that order. */
export const peopleMet = ({ system }: Story): (MetPerson & { id: string })[] =>
  withIds(system.met).sort((a, b) => a.sort - b.sort || (a.id < b.id ? -1 : 1));

/** Tells whom the party met in one scene or situation. The first also tells whom they met before it. */
export function meetingLines(story: Story, stepId: string): StoryLine[] {
  const firstId = story.system.playedSteps[0]?.id;
  const names = peopleMet(story).flatMap((person) => ((person.stepId || firstId) === stepId ? person.name : []));
  return names.length ? linesOf("detail", localize("Story.met", { names: formatList(names) })) : [];
}
