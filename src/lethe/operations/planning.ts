// Preparing situations and their ready threats.
import { isItem } from "../../foundry/data/documents.ts";
import { requireGM } from "../../foundry/data/permissions.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import { updateDocument, type NewItem } from "../../foundry/data/writes.ts";
import { deleteKeys } from "../../foundry/generations.ts";
import { htmlToText } from "../../foundry/rich-text/html.ts";
import { MAX_LINE, optionalLine, requiredLine, sameName } from "../../rules/input.ts";
import { derivedId } from "../../rules/records.ts";
import { refuse } from "../../rules/refusal.ts";
import { rollIdea } from "../../story/operations/ideas.ts";
import { prepareStep } from "../../story/operations/plan.ts";
import { nextPosition } from "../../story/rules/order.ts";
import type { Journey } from "../models/journey.ts";
import type { Situation } from "../models/situation.ts";
import { listThreats, MAX_READY_THREATS, type Threat } from "../rules/threats.ts";

/** Only what was prepared is copied, and nothing of how it was played. */
function copyOf({ name, img, system }: Situation): NewItem {
  const { description, notes, backdrop, people, threats } = system;
  return { type: "situation", name, img, system: { description, notes, backdrop, people, threats } };
}

export const prepareSituation = (journey: Journey, model: string | Situation): Promise<unknown> =>
  prepareStep(journey, typeof model === "string" ? { type: "situation", name: requiredLine(model) } : copyOf(model));

export async function rollSituation(journey: Journey, options: { isNext?: boolean } = {}): Promise<void> {
  requireGM();
  const usedNames = journey.items.map((item) => item.name);
  const { name, html, document } = await rollIdea("lethe", "situation", usedNames);
  const situation: NewItem = { type: "situation", name, system: { description: html } };
  await prepareStep(journey, isItem(document, "situation") ? copyOf(document) : situation, options);
}

/** A situation may be outside any journey, so this takes the game's queue by its name. */
function edit(operation: () => Promise<void>): Promise<void> {
  return enqueue("lethe", () => {
    requireGM();
    return operation();
  });
}

export function addReadyThreat(situation: Situation, threat: Threat): Promise<void> {
  return edit(async () => {
    const name = requiredLine(threat.name, "blankThreat");
    const threats = listThreats(situation.system.threats);
    if (threats.some((other) => sameName(other.name, name))) return;
    if (threats.length >= MAX_READY_THREATS) refuse("tooManyReadyThreats", { limit: MAX_READY_THREATS });
    const sort = nextPosition(threats.map((other) => other.sort));
    // Two GMs who add the same threat at once write the same record.
    const added = { [derivedId(name, sort)]: { name, inPart: threat.inPart.slice(0, MAX_LINE), sort } };
    await situation.system.save({ threats: added });
  });
}

export function addDroppedThreat(situation: Situation, dropped: unknown): Promise<void> {
  if (!isItem(dropped, "threat")) return refuse("notThreat");
  return addReadyThreat(situation, { name: dropped.name, inPart: dropped.system.inPart });
}

export async function rollReadyThreat(situation: Situation): Promise<void> {
  requireGM();
  const usedNames = listThreats(situation.system.threats).map((threat) => threat.name);
  const { name, html, document } = await rollIdea("lethe", "threat", usedNames);
  await (isItem(document, "threat")
    ? addDroppedThreat(situation, document)
    : addReadyThreat(situation, { name, inPart: htmlToText(html).replaceAll("\n", " ") }));
}

export function rewordReadyThreat(situation: Situation, id: string, field: keyof Threat, text: string): Promise<void> {
  return edit(async () => {
    const line = field === "name" ? requiredLine(text, "blankThreat") : optionalLine(text);
    if (id in situation.system.threats) await situation.system.save({ threats: { [id]: { [field]: line } } });
  });
}

export function removeReadyThreat(situation: Situation, id: string): Promise<void> {
  return edit(async () => {
    if (id in situation.system.threats) await updateDocument(situation, { system: { threats: deleteKeys([id]) } });
  });
}
