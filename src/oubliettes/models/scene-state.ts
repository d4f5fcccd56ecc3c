// Works out a scene's count from the scene and its delvers.
import { idAndName, isActor } from "../../foundry/data/documents.ts";
import type { Named } from "../../rules/input.ts";
import { sceneResult, type SceneResult } from "../rules/outcome.ts";
import {
  isCounted,
  judge,
  judgeEnded,
  type JudgedAction,
  type SceneAction,
  type TallyOptions,
} from "../rules/tally.ts";
import { campaignOf } from "./campaign.ts";
import type { StoryScene } from "./scene.ts";

export interface SceneState {
  party: Named[];
  tallyOptions: TallyOptions;
  /** The actions as they were recorded, before corrections. */
  records: SceneAction[];
  actions: JudgedAction[];
  /** Null for a casual scene, or one with nobody in it. */
  result: (SceneResult & { successes: number }) | null;
}

export function sceneState(scene: StoryScene): SceneState {
  const { run, cast, allowance, flipped, counted, revealed, ended, frozen, dangerous } = scene.system;
  const party = ended
    ? frozen.party
    : (campaignOf(scene)?.system.inSeatingOrder(Object.keys(cast)).map(idAndName) ?? []);
  const tallyOptions = { party: party.map(({ id }) => id), allowance, flipped, counted, revealed };
  const onDelvers = game.actors.contents.flatMap((actor) =>
    isActor(actor, "delver") ? actor.system.actionsIn(run) : [],
  );
  // A reopened scene still uses its frozen actions, since the delvers' own records may have been deleted.
  const records = [...new Map([...frozen.actions, ...onDelvers].map((action) => [action.id, action])).values()];
  const actions = ended ? judgeEnded(frozen.actions, onDelvers, tallyOptions) : judge(records, tallyOptions);
  const successes = actions.filter((action) => isCounted(action) && action.success).length;
  const result = dangerous && party.length ? { ...sceneResult(party.length, successes), successes } : null;
  return { party, tallyOptions, records, actions, result };
}

export const isLatestScene = (scene: StoryScene): boolean => campaignOf(scene)?.system.current === scene.id;
