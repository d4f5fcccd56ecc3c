import { reportChange } from "../../foundry/data/changes.ts";
import { actorsOf } from "../../foundry/data/documents.ts";
import { LocalStore } from "../../foundry/data/local-store.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import { drafts, typedThreats, type Draft } from "../models/draft.ts";
import { canLead, isAnswered, isOpen, promptById } from "../models/prompts.ts";
import { survivorAt, type Survivor } from "../models/survivor.ts";
import { inPartOf, type Threat } from "../rules/threats.ts";
import { changeHelp, suggest } from "./asking.ts";

function saveWordsOf(survivor: Survivor): Promise<void> {
  return enqueue(survivor.uuid, async () => {
    const { missingWords } = survivor.system;
    if (Object.keys(missingWords).length) await survivor.system.save({ ledger: missingWords });
  });
}

/**
 * Gives the ledger entries of 0.1.0 their words, before anybody can rename a survivor. This is not a world migration,
 * since that would wait for a GM, and would write the whole ledger over whatever a player had just added.
 */
export async function saveMissingWords(): Promise<void> {
  const owned = actorsOf("survivor").filter(({ isOwner }) => isOwner);
  await Promise.all(owned.map(saveWordsOf));
}

/** What version 0.2.0 kept in the browser until the roll. */
interface PreparedAction extends Omit<Draft, "threats"> {
  threats: { text: string; isPosted: boolean }[];
  droppedThreats?: Threat[];
  typedThreat: string;
  actionId: string;
}

async function upgradePreparedAction(survivor: Survivor, prepared: PreparedAction): Promise<void> {
  const { rerollCount, attempt, traitIds, push, droppedThreats = [] } = prepared;
  if (prepared.actionId in survivor.system.ledger || isAnswered(survivor, prepared.promptId)) return;
  const prompt = promptById(prepared.promptId);
  const names = prepared.threats.filter(({ isPosted }) => !(prompt && isPosted)).map(({ text }) => text);
  const threats = names.map((name) => ({ name, inPart: inPartOf([name], droppedThreats).join() }));
  const joins = prompt && isOpen(prompt) && canLead(prompt);
  const promptId = joins ? prepared.promptId : foundry.utils.randomID();
  drafts.set(survivor.uuid, { rerollCount, attempt, traitIds, push, threats, promptId });
  typedThreats.set(promptId, prepared.typedThreat);
  if (!joins) return;
  for (const threat of threats) await suggest(survivor, promptId, threat);
  await changeHelp(survivor, promptId, () => ({ traitIds, push }));
}

/** Brings each action that this user was preparing in version 0.2.0 to the panel. */
export async function upgradePreparedActions(): Promise<void> {
  const store = new LocalStore<PreparedAction>("preparedActions");
  for (const [uuid, prepared] of store.entries()) {
    const survivor = survivorAt(uuid);
    if (survivor && prepared) await upgradePreparedAction(survivor, prepared);
    store.set(uuid, undefined);
    reportChange(uuid);
  }
}
