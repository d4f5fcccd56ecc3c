import { idOf } from "../../foundry/data/documents.ts";
import { linksIn, targetId } from "../../rules/links.ts";
import { idsLedTo, isPassed, sceneToOffer, type Route } from "../rules/next-scene.ts";
import { OUTCOMES } from "../rules/outcome.ts";
import type { Campaign } from "./campaign.ts";
import { sceneState } from "./scene-state.ts";
import type { StoryScene } from "./scene.ts";

/** An improvised scene leaves the offer as it was, unless the GM has said where it leads. */
const decidesNext = ({ system: { improvised, leadsTo } }: StoryScene): boolean =>
  !improvised || Object.values(leadsTo).some(Boolean);

const ledTo = ({ system: { outcomes, leadsTo } }: StoryScene): string[] =>
  OUTCOMES.flatMap((outcome) => idsLedTo(outcomes[outcome], leadsTo[outcome]));

const routeOf = (scene: StoryScene): Route => ({
  id: idOf(scene),
  ledTo: ledTo(scene),
  linked: linksIn(scene.system.notes).map(targetId),
});

/** Gives the prepared scene that the GM is offered next, which the outcome of the last one can choose. */
export function nextPreparedScene({ system: { playedSteps, preparedSteps } }: Campaign): StoryScene | undefined {
  const last = playedSteps.findLast(decidesNext);
  const outcome = last?.system.status === "ended" ? sceneState(last).result?.outcome : undefined;
  const [text, leadsTo] = last && outcome ? [last.system.outcomes[outcome], last.system.leadsTo[outcome]] : ["", ""];
  const played = playedSteps.map((scene) => ({ id: idOf(scene), ledTo: ledTo(scene) }));
  return sceneToOffer(preparedSteps, text, leadsTo, (scene) => isPassed(routeOf(scene), played));
}
