// Session zero on the bar.
import { formatList, localize } from "../../foundry/i18n.ts";
import type { BarButtonView } from "../../story/views/bar-view.ts";
import { openOffer, playersStillChoosing } from "./offer.ts";

export function sessionZeroButtons(isPartyEmpty: boolean): BarButtonView[] {
  const isOffered = !!openOffer();
  const choosing = playersStillChoosing();
  if (!game.user.isGM) {
    const isChoosing = choosing.some(({ isSelf }) => isSelf);
    return isChoosing ? [{ action: "openChoice", icon: "user-plus", label: localize("Zero.yours") }] : [];
  }
  if (!isOffered)
    return isPartyEmpty ? [{ action: "offerCharacters", icon: "user-plus", label: localize("Zero.offer") }] : [];
  if (!choosing.length && !isPartyEmpty) return [];
  const names = formatList(choosing.map(({ name }) => name));
  const label = names ? localize("Zero.waitingFor", { names }) : localize("Zero.noPlayers");
  return [{ action: "closeOffer", icon: "hourglass-half", label }];
}
