// Reading the system's own compendiums.
import { refuse } from "../../rules/refusal.ts";
import type { GameId } from "../game-id.ts";
import { SYSTEM } from "../system.ts";
import { inUserLanguage, loadTranslation } from "./translation.ts";
import { awaitAnswer } from "./writes.ts";

/** The document type of the compendiums that every game has, by the end of their names. */
interface PackDocuments {
  tables: RollTable.Implementation;
  rules: JournalEntry.Implementation;
  adventure: Adventure.Implementation;
}

/** Gives the document with this id or, without one, the compendium's first, in the user's language. */
export async function getPackDocument<Pack extends keyof PackDocuments>(
  gameId: GameId,
  name: Pack,
  id?: string,
): Promise<PackDocuments[Pack]> {
  const pack = game.packs.get(`${SYSTEM}.${gameId}-${name}`) ?? refuse("noTable");
  const request = id ? pack.getDocument(id) : pack.getDocuments().then(([first]) => first);
  const [found] = await Promise.all([awaitAnswer<unknown>(request), loadTranslation()]);
  // The manifest fixes each compendium's document type, which the types cannot see.
  return inUserLanguage((found ?? refuse("noTable")) as PackDocuments[Pack]);
}

/**
 * The tables that the code rolls on have their name as their id, brought to the 16 characters that Foundry requires.
 */
export const getPackTable = (gameId: GameId, name: string): Promise<RollTable.Implementation> =>
  getPackDocument(gameId, "tables", name.padEnd(16, "0").slice(0, 16));

/** Picks a result from one of a game's roll tables, other than `except`. Nothing is posted to chat. */
export async function drawFromTable(
  gameId: GameId,
  tableName: string,
  ...except: (string | undefined)[]
): Promise<string> {
  const table = await getPackTable(gameId, tableName);
  const all = table.results.map(({ name }) => name);
  const unused = all.filter((name) => !except.includes(name));
  const results = unused.length ? unused : all;
  return results[Math.floor(CONFIG.Dice.randomUniform() * results.length)] ?? refuse("noTable");
}

/** Each line of character creation has a table, which is named after the actor's type and the line, as in "heroName". */
export const drawLine = (
  gameId: GameId,
  actorType: string,
  line: string,
  except: readonly string[] = [],
): Promise<string> =>
  drawFromTable(gameId, actorType + line.replace(/^./, (initial) => initial.toUpperCase()), ...except);
