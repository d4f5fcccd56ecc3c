// Only one scene in the world can be in play, but two GMs can each start or reopen one at the same moment. The server
// answers writes in order, so only the GM whose write came second sees both when it is answered. That GM takes theirs
// back.
import { refuse } from "../../rules/refusal.ts";
import type { StoryScene } from "../models/scene.ts";
import { allPlayedScenes } from "../models/world.ts";

/** A copy's paused scene has never been opened in this world. Any other is on its way to being reopened. */
const isInPlay = ({ system: { status, openingOrder } }: StoryScene): boolean =>
  status === "open" || (status === "paused" && openingOrder > 0);

const rivalOf = (scene?: StoryScene): StoryScene | undefined =>
  allPlayedScenes().find((other) => other !== scene && isInPlay(other));

const refuseFor = ({ name, system }: StoryScene): never =>
  refuse(system.status === "open" ? "sceneOpen" : "scenePaused", { name });

export function requireNoSceneInPlay(except?: StoryScene): void {
  const rival = rivalOf(except);
  if (rival) refuseFor(rival);
}

/** `previous` is the ended scene that this one follows. If it was paused just before, only its source still says so. */
export async function keepOnlyIfFirst(
  scene: StoryScene,
  takeBack: () => Promise<unknown>,
  previous?: StoryScene,
): Promise<void> {
  const rival = previous?.system._source.status === "paused" ? previous : rivalOf(scene);
  if (!rival) return;
  await takeBack();
  refuseFor(rival);
}
