// A situation's ready threats.
import { isItem } from "../../foundry/data/documents.ts";
import { requireGM } from "../../foundry/data/permissions.ts";
import { updateDocument } from "../../foundry/data/writes.ts";
import { deleteKeys } from "../../foundry/generations.ts";
import { htmlToText } from "../../foundry/rich-text/html.ts";
import { MAX_LINE, optionalLine, requiredLine, sameName } from "../../rules/input.ts";
import { derivedId } from "../../rules/records.ts";
import { refuse } from "../../rules/refusal.ts";
import { Guard } from "../../story/operations/guard.ts";
import { rollIdea } from "../../story/operations/ideas.ts";
import { asGM } from "../../story/operations/queue.ts";
import { nextPosition } from "../../story/rules/order.ts";
import type { Situation } from "../models/situation.ts";
import { listThreats, MAX_READY_THREATS, type Threat } from "../rules/threats.ts";

export function addReadyThreat(situation: Situation, threat: Threat): Promise<void> {
  return asGM(situation, async () => {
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
  return asGM(situation, async () => {
    const line = field === "name" ? requiredLine(text, "blankThreat") : optionalLine(text);
    // Written after a removal, it would bring the threat back.
    await new Guard(() => id in situation.system.threats, true).save(situation, {
      threats: { [id]: { [field]: line } },
    });
  });
}

export function removeReadyThreat(situation: Situation, id: string): Promise<void> {
  return asGM(situation, async () => {
    if (id in situation.system.threats) await updateDocument(situation, { system: { threats: deleteKeys([id]) } });
  });
}
