// Rolling on a table for something that the GM has not prepared.
import { getPackTable } from "../../foundry/data/packs.ts";
import { requireGM } from "../../foundry/data/permissions.ts";
import { saveSetting } from "../../foundry/data/settings.ts";
import { inUserLanguage } from "../../foundry/data/translation.ts";
import type { GameId } from "../../foundry/game-id.ts";
import { htmlToText } from "../../foundry/rich-text/html.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { MAX_LINE, sameName } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";

export type IdeaKind = "scene" | "situation" | "person" | "reward" | "threat";

export interface Idea {
  name: string;
  /** The result's description, as HTML. */
  html: string;
  /** The document that the result stands for, if it has one that still exists. */
  document: unknown;
}

/** How often to roll again while the result is one that the story already has. */
const REROLLS = 8;

/** Gives the world table that the GM has picked for a kind of idea, unless it has been deleted. */
export const pickedTable = (kind: IdeaKind): RollTable.Implementation | undefined =>
  game.tables.get(game.settings.get(SYSTEM, "ideaTables")[kind] ?? "");

/** A blank id goes back to the system's own table. */
export async function pickTable(kind: IdeaKind, tableId: string): Promise<void> {
  requireGM();
  await saveSetting("ideaTables", { ...game.settings.get(SYSTEM, "ideaTables"), [kind]: tableId });
}

async function rollOnce(table: RollTable.Implementation): Promise<Idea> {
  // `roll`, unlike `draw`, posts nothing and marks no result as drawn.
  const [result] = (await table.roll()).results;
  if (!result) return refuse("emptyTable", { name: table.name });
  const { name, description, documentUuid } = result;
  const document = await inUserLanguage<unknown>(documentUuid ? await fromUuid(documentUuid) : null);
  if (name.trim()) return { name: name.slice(0, MAX_LINE), html: description, document };
  // A GM's result may have only a description. Its first line is then the name, and a longer one is kept too.
  const text = htmlToText(description);
  const firstLine = text.split("\n")[0]?.slice(0, MAX_LINE) || refuse("emptyTable", { name: table.name });
  return { name: firstLine, html: firstLine === text ? "" : description, document };
}

/** Rolls on the GM's table for this kind of idea, or else on the game's own, which is named as in "sceneIdea". */
export async function rollIdea(gameId: GameId, kind: IdeaKind, usedNames: readonly string[] = []): Promise<Idea> {
  const table = pickedTable(kind) ?? (await getPackTable(gameId, `${kind}Idea`));
  let idea = await rollOnce(table);
  const isUsed = (): boolean => usedNames.some((name) => sameName(name, idea.name));
  for (let reroll = 0; reroll < REROLLS && isUsed(); reroll++) idea = await rollOnce(table);
  return idea;
}
