// Session zero on the bar.
import type { Actions } from "../../foundry/applications/actions.ts";
import { localize } from "../../foundry/i18n.ts";
import type { Game } from "../../story/game.ts";
import type { BarButtonView } from "../../story/views/bar-view.ts";
import { openChoice } from "./choice-window.ts";
import { makeCharacters, offerWindow, whoIsChoosing } from "./offer-window.ts";
import { openOffer, playersStillChoosing, returnablePick } from "./offer.ts";

export function sessionZeroButtons(isPartyEmpty: boolean): BarButtonView[] {
  const offer = openOffer();
  const choosing = playersStillChoosing();
  if (!game.user.isGM) {
    const isChoosing = choosing.some(({ isSelf }) => isSelf);
    if (isChoosing) return [{ action: "openChoice", icon: "user-plus", label: localize("Zero.yours") }];
    const canChange = offer && returnablePick(game.user, offer);
    return canChange
      ? [{ action: "openChoice", icon: "rotate-left", label: localize("Zero.another"), isPlain: true }]
      : [];
  }
  if (!offer)
    return isPartyEmpty ? [{ action: "offerCharacters", icon: "user-plus", label: localize("Zero.offer") }] : [];
  if (!choosing.length && !isPartyEmpty) return [];
  return [{ action: "openOffer", icon: "hourglass-half", label: whoIsChoosing() }];
}

export const sessionZeroActions = (definition: Game): Actions => ({
  offerCharacters: () => makeCharacters(definition),
  openOffer: () => offerWindow.open(),
  openChoice,
});
