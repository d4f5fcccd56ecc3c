import { localize } from "../../foundry/i18n.ts";
import { assetEventsIn } from "../rules/assets.ts";
import { linesOf, type StoryLine } from "../rules/telling.ts";
import type { Story } from "./story.ts";

/** Tells what the party gained and spent in one scene or situation. The first also tells what came before it. */
export function assetLines({ system }: Story, stepId: string): StoryLine[] {
  const stepIds = system.playedSteps[0]?.id === stepId ? ["", stepId] : [stepId];
  const events = stepIds.flatMap((id) => assetEventsIn(system.assets, id));
  return linesOf("event", ...events.map(({ event, name }) => localize(`Notice.${event}`, { name })));
}
