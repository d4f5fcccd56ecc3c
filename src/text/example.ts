import { getPackDocument } from "../foundry/data/packs.ts";
import { parseHtml } from "../foundry/rich-text/html.ts";
import { refuse } from "../rules/refusal.ts";
import { gameById } from "../story/game.ts";

/** Gives the short story with which a game's rules end, in the user's language. A GM can start their own from it. */
export async function exampleText(gameId: string): Promise<string> {
  const { pages } = await getPackDocument((gameById(gameId) ?? refuse("noTable")).id, "rules");
  return parseHtml(pages.map(({ text }) => text.content).join("")).querySelector("pre")?.textContent ?? "";
}
