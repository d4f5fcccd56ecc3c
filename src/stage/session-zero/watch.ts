// Opens and closes a player's choice, and has the active GM fulfil requests, as documents change.
import { changeListeners } from "../../foundry/data/changes.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import { updateDocument } from "../../foundry/data/writes.ts";
import { runAndNotify } from "../../foundry/refusals.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { finishChoice, openChoice } from "./choice-window.ts";
import { fulfil } from "./fulfil.ts";
import { characterMadeFor, isStillChoosing, openOffer, requestOf, returnablePick } from "./offer.ts";
import { fillPasted, updateOffer } from "./offering.ts";

const EDITED = { flags: { [SYSTEM]: { editedByPlayer: true } } };

const everyone = (): User.Stored[] => game.users.contents.toSorted((a, b) => (a.id < b.id ? -1 : 1));

function fulfilRequests(players: readonly User.Stored[]): void {
  const offer = openOffer();
  if (!offer || !game.user.isActiveGM) return;
  for (const player of players.filter((user) => requestOf(user, offer)?.isDone === false))
    void runAndNotify(() => enqueue("sessionZero", () => fulfil(player)));
}

function followReadyCharacters(changedKeys: ReadonlySet<string> = new Set()): void {
  const offer = openOffer();
  if (!offer || !game.user.isActiveGM) return;
  const wasEdited = offer.packs.some(({ id }) => [...changedKeys].some((key) => key.startsWith(`Compendium.${id}.`)));
  void runAndNotify(async () => {
    await enqueue("sessionZero", () => updateOffer(wasEdited));
    // A player may be waiting for a character that was withdrawn and is now back.
    if (openOffer()?.ready.some((uuid) => !offer.ready.includes(uuid))) fulfilRequests(everyone());
  });
}

/** What `followOffer` found at its last call. */
let seen = { offerId: "", requestId: "", isChoosing: false };

function followOffer(): void {
  const offer = openOffer();
  const requestId = (offer && requestOf(game.user, offer)?.id) ?? "";
  const now = { offerId: offer?.id ?? "", requestId, isChoosing: !!offer && isStillChoosing(game.user, offer) };
  const before = seen;
  seen = now;
  // A request for another character can be made and fulfilled between two calls.
  const isAnswered = before.isChoosing || (!!requestId && requestId !== before.requestId);
  if (now.isChoosing ? before.isChoosing && now.offerId === before.offerId : !isAnswered) return;
  void runAndNotify(() =>
    enqueue("choice", async () => {
      if (!now.isChoosing) await runAndNotify(fillPasted);
      await (now.isChoosing ? openChoice() : finishChoice());
    }),
  );
}

/** Must be called once Foundry's interface is on the page. */
export function watchSessionZero(): void {
  Hooks.on("updateUser", ({ id }) => fulfilRequests(everyone().filter((user) => user.id === id)));
  // When one GM leaves, another becomes the active one.
  Hooks.on("userConnected", () => fulfilRequests(everyone()));
  changeListeners.add(followReadyCharacters);
  followReadyCharacters();
  fulfilRequests(everyone());
  // A pick that its player has written on can no longer be given back.
  Hooks.on("preUpdateActor", ({ id }, changes) => {
    const offer = openOffer();
    if (offer && returnablePick(game.user, offer) && characterMadeFor(game.user, offer)?.id === id)
      foundry.utils.mergeObject(changes, EDITED);
  });
  Hooks.on("deleteItem", ({ parent }, _options, userId) => {
    const offer = openOffer();
    const own =
      offer && userId === game.user.id && returnablePick(game.user, offer) && characterMadeFor(game.user, offer);
    if (own && own.id === parent?.id) void runAndNotify(() => updateDocument(own, EDITED));
  });
  changeListeners.add(followOffer);
  const offer = openOffer();
  seen.requestId = (offer && requestOf(game.user, offer)?.id) ?? "";
  followOffer();
  // The character may have been made while this player was away.
  void runAndNotify(() => enqueue("choice", fillPasted));
}
