// Opening a scene, and what can change how it opened.
import { hasValue, saveAndAnnounce } from "../../foundry/chat/announcements.ts";
import { cardMessage, noticeMessage, noticeText, type NewMessage } from "../../foundry/chat/post.ts";
import { idAndName, idOf, itemById, versionOf } from "../../foundry/data/documents.ts";
import type { Changes } from "../../foundry/data/model.ts";
import { requireGM, requirePlayable } from "../../foundry/data/permissions.ts";
import { createItem, deleteDocument } from "../../foundry/data/writes.ts";
import { deleteKeys } from "../../foundry/generations.ts";
import { localize } from "../../foundry/i18n.ts";
import { htmlForCard } from "../../foundry/rich-text/html.ts";
import { listOf, optionalLine } from "../../rules/input.ts";
import { derivedId } from "../../rules/records.ts";
import { refuse } from "../../rules/refusal.ts";
import { moveAssetEventsBack } from "../../story/operations/assets.ts";
import { startUnlessEnded } from "../../story/operations/late-start.ts";
import type { Campaign } from "../models/campaign.ts";
import type { Delver } from "../models/delver.ts";
import { presentDelvers } from "../models/party.ts";
import { newRun, sceneCardKey } from "../models/runs.ts";
import { isUnderWay } from "../models/scene-log.ts";
import { sceneState } from "../models/scene-state.ts";
import type { SceneData, StoryScene } from "../models/scene.ts";
import { delversOf, nextOpeningOrder } from "../models/world.ts";
import { MAX_PARTY, USUAL_ALLOWANCE } from "../rules/tally.ts";
import { requireOpen } from "./corrections.ts";
import { deleteOldActions, saveShedScars, writeLogs } from "./log.ts";
import { keepOnlyIfFirst, requireNoSceneInPlay } from "./one-scene.ts";
import { requireSeatable, seatDelvers } from "./party.ts";
import { findOrCreateCampaign } from "./preparation.ts";
import { enqueueStory, tryWrite } from "./queue.ts";

export interface NewScene {
  name?: string;
  dangerous?: boolean;
  party?: readonly unknown[];
}

function requireReadyForScene(campaign?: Campaign): void {
  requireGM();
  requireNoSceneInPlay();
  if (!campaign) return;
  requirePlayable(campaign);
  const { latestScene } = campaign.system;
  if (latestScene?.system.status === "paused") refuse("scenePaused", { name: latestScene.name });
}

function checkParty(party: readonly unknown[]): Delver[] {
  const distinct = [...new Set(party)];
  if (distinct.length > MAX_PARTY) refuse("tooManyDelvers", { limit: MAX_PARTY });
  return distinct.map(requireSeatable);
}

type SceneCardFacts = Pick<SceneData, "run" | "number" | "dangerous" | "allowance"> & { framingHtml: string };

function sceneMessage(name: string, facts: SceneCardFacts, players: number, { turned = false } = {}): NewMessage {
  const { run, framingHtml, dangerous, allowance } = facts;
  const card = {
    key: sceneCardKey(run, dangerous),
    name,
    number: facts.number,
    framingHtml,
    dangerous,
    turned,
    players,
    allowance,
  };
  return cardMessage("scene", card);
}

/** The fields that open a scene as the next of its campaign. */
type Opening = Pick<SceneData, "status" | "run" | "number" | "openingOrder" | "party">;

interface SceneToOpen extends Pick<SceneData, "description" | "dangerous" | "allowance" | "run"> {
  id: string;
  name: string;
  /** Opens the scene in one write. */
  save(opening: Opening): Promise<unknown>;
  takeBack(scene: StoryScene): Promise<unknown>;
}

/**
 * Nothing before the write that opens the scene changes what anybody sees, so an interrupted opening can be repeated.
 */
async function moveOn(campaign: Campaign, next: SceneToOpen, delvers: Delver[]): Promise<StoryScene> {
  await writeLogs();
  await saveShedScars();
  await seatDelvers(campaign, delvers);
  const framingHtml = await htmlForCard(next.description);

  const isOpenedByAnother = (itemById(campaign, "scene", next.id)?.system.status ?? "prepared") !== "prepared";
  if (!isOpenedByAnother) requireReadyForScene(campaign);
  const party = Object.fromEntries(delvers.map((delver) => [idOf(delver), delver.name]));
  const previous = campaign.system.latestScene;
  const sceneNumber = campaign.system.sceneNumber + 1;
  const opening: Opening = {
    status: "open",
    run: next.run,
    number: sceneNumber,
    openingOrder: nextOpeningOrder(),
    party,
  };
  const opened = (): StoryScene => itemById(campaign, "scene", next.id) ?? refuse("notSaved");
  const uuid = `${campaign.uuid}.Item.${next.id}`;
  const open = async (): Promise<void> => {
    if (!(await startUnlessEnded(uuid, () => next.save(opening)))) return;
    await keepOnlyIfFirst(opened(), () => next.takeBack(opened()), previous);
  };
  const evidence = hasValue({ uuid }, "run", next.run);
  if (!isOpenedByAnother)
    await saveAndAnnounce(
      open,
      evidence,
      sceneMessage(next.name, { ...next, ...opening, framingHtml }, delvers.length),
    );
  await tryWrite(deleteOldActions);
  return opened();
}

/** The changes that make a scene prepared again. */
function unplayed({ system }: StoryScene): Changes<SceneData> {
  const [party, goalSteps] = [deleteKeys(Object.keys(system.party)), deleteKeys(Object.keys(system.log.goalSteps))];
  const goalNotes = deleteKeys(Object.keys(system.goalNotes));
  const log = { party: [], actions: [], attempts: [], goalSteps };
  return { ...system.asPlanned, status: "prepared", run: "", number: 0, openingOrder: 0, party, goalNotes, log };
}

export function openScene(campaign: Campaign, scene: StoryScene): Promise<unknown> {
  return enqueueStory(async () => {
    const { status, description, dangerous, allowance, party, asPlanned: planned } = scene.system;
    if (status !== "prepared") return;
    requireReadyForScene(campaign);
    const delvers = checkParty(presentDelvers(campaign));
    const absent = deleteKeys(Object.keys(party).filter((id) => !delvers.some((delver) => delver.id === id)));
    const next: SceneToOpen = {
      ...idAndName(scene),
      description,
      dangerous,
      allowance,
      run: newRun(...versionOf(scene)),
      save: (opening) => scene.system.save({ ...opening, planned, party: { ...absent, ...opening.party } }),
      takeBack: () => scene.system.save(unplayed(scene)),
    };
    await moveOn(campaign, next, delvers);
  });
}

/** Creates a scene that is open from the start. */
export async function startScene(options: NewScene = {}, chosen?: Campaign): Promise<StoryScene> {
  requireReadyForScene(chosen);
  const title = optionalLine(options.name);
  const dangerous = !!options.dangerous;
  const party = options.party && checkParty(listOf(options.party, "party"));
  const campaign = chosen ?? (await findOrCreateCampaign());
  return enqueueStory(async () => {
    requireReadyForScene(campaign);
    const name = title || localize("Scene.untitled", { number: campaign.system.sceneNumber + 1 });
    // Two GMs who start the same scene at once derive the same id. The latest message keeps it from ever recurring.
    const id = derivedId(
      campaign.uuid,
      campaign.items.size,
      title,
      Number(dangerous),
      game.messages.contents.at(-1)?.id ?? "",
    );
    const next: SceneToOpen = {
      id,
      name,
      description: "",
      dangerous,
      allowance: USUAL_ALLOWANCE,
      run: newRun(id),
      save: (opening) => createItem(campaign, { _id: id, type: "scene", name, system: { ...opening, dangerous } }),
      takeBack: deleteDocument,
    };
    return moveOn(campaign, next, party ?? checkParty(presentDelvers(campaign)));
  });
}

/** A casual scene records no actions, so the tally starts fresh. */
export function turnDangerous(scene: StoryScene): Promise<unknown> {
  return enqueueStory(async () => {
    requireOpen(scene);
    const { run, number: sceneNumber, allowance } = scene.system;
    const facts = { run, number: sceneNumber, framingHtml: "", dangerous: true, allowance };
    const message = sceneMessage(scene.name, facts, sceneState(scene).party.length, { turned: true });
    await saveAndAnnounce(() => scene.system.save({ dangerous: true }), hasValue(scene, "dangerous", true), message);
  });
}

/** Takes back a scene that was opened by mistake. */
export function putBack(campaign: Campaign): Promise<void> {
  return enqueueStory(async () => {
    requireGM();
    const { openScene: scene } = campaign.system;
    if (!scene) return;
    if (isUnderWay(scene)) refuse("sceneUnderWay");
    const { run } = scene.system;
    await saveShedScars();
    await moveAssetEventsBack(campaign, scene);
    for (const { system } of delversOf(scene))
      await system.goalAdvancedIn(run)?.system.save({ steps: { [run]: false } });
    const message = noticeMessage("oubliettes", noticeText("putBack", { name: scene.name }), [run]);
    await saveAndAnnounce(() => scene.system.save(unplayed(scene)), hasValue(scene, "status", "prepared"), message);
  });
}
