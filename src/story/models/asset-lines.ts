import { localize } from "../../foundry/i18n.ts";
import { assetEventsIn } from "../rules/assets.ts";
import { linesOf, type StoryLine } from "../rules/telling.ts";
import type { Story } from "./story.ts";

/** Tells what the party gained and spent in one scene or situation. */
export function assetLines({ system }: Story, stepId: string): StoryLine[] {
  const events = assetEventsIn(system.assets, stepId);
  return linesOf("event", ...events.map(({ event, name }) => localize(`Notice.${event}`, { name })));
}
