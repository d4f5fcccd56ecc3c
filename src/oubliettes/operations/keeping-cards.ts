// Cards read the GM's corrections, the wounds and the rewards from a scene and its delvers. Before either is deleted or
// overwritten, what they show is written onto them.
import { idOf, isMessage } from "../../foundry/data/documents.ts";
import { awaitAnswer } from "../../foundry/data/writes.ts";
import { refuse } from "../../rules/refusal.ts";

/** `uuid` is that of a delver, a scene or a campaign. */
export async function keepCardsAbout(uuid: string): Promise<void> {
  const changes = (): object[] =>
    game.messages.contents.flatMap((message: unknown) => {
      if (!isMessage(message, "trial") && !isMessage(message, "outcome")) return [];
      const { system } = message;
      if (!message.isOwner || !system.dependencies().some((key) => key.startsWith(uuid))) return [];
      const kept = system.factsToKeep();
      if (JSON.stringify(kept) === JSON.stringify(system.kept)) return [];
      // The card's own copy of a summary from 0.2.0 can name what the players do not know of.
      const told = isMessage(message, "outcome") && { summary: message.system.view().summary };
      return { _id: idOf(message), system: { kept, ...told } };
    });
  const due = changes();
  if (!due.length) return;
  await awaitAnswer(ChatMessage.updateDocuments(due));
  // A module can veto the update of any one card.
  if (changes().length) refuse("notSaved");
}
