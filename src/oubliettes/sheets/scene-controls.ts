// What the GM can do on the tracker's first page.
import { show } from "../../foundry/open.ts";
import type { Controls } from "../../foundry/controls.ts";
import { confirm } from "../../foundry/dialogs.ts";
import { isItem } from "../../foundry/model.ts";
import { t } from "../../foundry/words.ts";
import { delverById, type Campaign } from "../models/campaign.ts";
import type { Delver } from "../models/delver.ts";
import { aftermathOf, playOf, tollOf } from "../models/play.ts";
import type { StoryScene } from "../models/scene.ts";
import { ACTION_CORRECTIONS, correctAction, setAllowance, setInScene } from "../operations/corrections.ts";
import { endScene, reopenScene } from "../operations/endings.ts";
import { advanceGoal, seat } from "../operations/party.ts";
import { takeBackReward } from "../operations/rewards.ts";
import { openScene, putBack, startScene, turnDangerous } from "../operations/scenes.ts";
import { rollTrial, ruleAction, RULINGS } from "../operations/trials.ts";
import { nameWounded, spare, volunteer, woundByLots } from "../operations/wounds.ts";
import { tally } from "../rules/tally.ts";
import { MODES } from "../rules/trial.ts";
import type { Focus } from "./scene-view.ts";

async function mayMoveOn({ system: { latest } }: Campaign): Promise<boolean> {
  const { wounds = 0, bearers = [] } = latest ? tollOf(latest) : {};
  const count = wounds - bearers.length;
  return count <= 0 || confirm("Scene.start", t("Scene.woundsFree", { count }));
}

async function end(scene: StoryScene): Promise<void> {
  const { actions, table, result } = playOf(scene);
  const count = result ? tally(actions, table, game.user).left : 0;
  if (!count || (await confirm("Scene.end", t("Scene.actionsRemain", { count })))) await endScene(scene);
}

async function reopen(campaign: Campaign, scene: StoryScene): Promise<void> {
  const { wounded, rewards } = aftermathOf(scene);
  const takesBack = Object.keys({ ...wounded, ...rewards }).length > 0;
  if (!takesBack || (await confirm("Scene.reopen", t("Scene.reopenWarning")))) await reopenScene(campaign);
}

export function stageControls(campaign: Campaign, name: string, onOpen: () => void): Controls {
  return {
    openDelver: ({ id }) => show(delverById(id)),
    start: async ({ value }) => {
      if (!(await mayMoveOn(campaign))) return;
      await startScene({ name, dangerous: value === "dangerous" }, campaign);
      onOpen();
    },
    open: async ({ id }) => {
      const scene = campaign.items.get(id);
      if (!isItem(scene, "scene") || !(await mayMoveOn(campaign))) return;
      await openScene(campaign, scene);
      onOpen();
    },
  };
}

export function sceneControls(campaign: Campaign, scene: StoryScene, focus: Focus): Controls {
  const forDelver =
    (operation: (delver: Delver, value: string) => unknown): Controls[string] =>
    ({ id, value }) => {
      const delver = delverById(id);
      return delver && operation(delver, value);
    };
  return {
    assume: ({ value }) => (focus.assume = MODES.find((mode) => mode === value) ?? "plain"),
    pick: ({ id }) => (focus.action = focus.action === id ? "" : id),
    actFor: ({ id }) => (focus.actingFor = focus.actingFor === id ? "" : id),
    rollFor: forDelver((delver, trait) => rollTrial(delver, { using: trait ? [trait] : [] })),
    rule: forDelver((delver, value) => ruleAction(scene, delver, RULINGS.find((kind) => kind === value) ?? "pass")),
    correct: ({ id, value }) => {
      const how = ACTION_CORRECTIONS.find((correction) => correction === value);
      return how && correctAction(scene, id, how);
    },
    inScene: forDelver(async (delver, value) => {
      if (value) await seat(campaign, delver);
      await setInScene(scene, delver.id ?? "", !!value);
    }),
    advance: forDelver((delver, value) => advanceGoal(scene, delver, !!value)),
    allowance: ({ value }) => setAllowance(scene, Number(value)),
    turn: () => turnDangerous(scene),
    putBack: () => putBack(campaign),
    end: () => end(scene),
    reopen: () => reopen(campaign, scene),
    name: ({ id }) => nameWounded(scene, id),
    spare: ({ id }) => spare(scene, id),
    volunteer: forDelver((delver) => volunteer(scene, delver)),
    lots: () => woundByLots(scene),
    chooseWound: ({ id }) => show(delverById(id)),
    takeBack: ({ id }) => takeBackReward(scene, id),
  };
}
