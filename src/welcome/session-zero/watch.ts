// Session zero is fetched only by a client that has something to do in it.
import { changeListeners } from "../../foundry/data/changes.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import { runAndNotify } from "../../foundry/refusals.ts";
import { isStillChoosing, openOffer, pastedTextToFill, requestOf } from "./offer.ts";

function fulfilRequests(players: readonly User.Stored[]): void {
  const offer = openOffer();
  if (!offer || !game.user.isActiveGM) return;
  for (const player of players.filter((user) => requestOf(user, offer)?.isDone === false))
    void runAndNotify(() => enqueue("sessionZero", async () => (await import("./fulfil.ts")).fulfil(player)));
}

async function fillIfPasted(): Promise<void> {
  if (pastedTextToFill()) await runAndNotify((await import("./pasting.ts")).fillPasted);
}

/** The offer that this player has been shown, and whether they were still choosing when they were last looked at. */
let seen = { offerId: "", isChoosing: false };

function followOffer(): void {
  const offer = openOffer();
  const now = { offerId: offer?.id ?? "", isChoosing: !!offer && isStillChoosing(game.user, offer) };
  const before = seen;
  seen = now;
  if (now.isChoosing === before.isChoosing && (!now.isChoosing || now.offerId === before.offerId)) return;
  void runAndNotify(() =>
    enqueue("choice", async () => {
      const { openChoice, finishChoice } = await import("./choice-window.ts");
      if (!now.isChoosing) await fillIfPasted();
      await (now.isChoosing ? openChoice() : finishChoice());
    }),
  );
}

/** Must be called once Foundry's interface is on the page. */
export function watchSessionZero(): void {
  const everyone = (): User.Stored[] => game.users.contents.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  Hooks.on("updateUser", ({ id }) => fulfilRequests(everyone().filter((user) => user.id === id)));
  // When one GM leaves, another becomes the active one.
  Hooks.on("userConnected", () => fulfilRequests(everyone()));
  fulfilRequests(everyone());
  changeListeners.add(followOffer);
  followOffer();
  // The character may have been made while this player was away.
  void enqueue("choice", fillIfPasted);
}
