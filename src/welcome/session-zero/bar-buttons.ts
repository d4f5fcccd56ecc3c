// Session zero on the bar. The rest of it is fetched when one of these is clicked.
import type { Actions } from "../../foundry/applications/actions.ts";
import { confirm } from "../../foundry/applications/dialogs.ts";
import { formatList, localize } from "../../foundry/i18n.ts";
import type { StageGame } from "../../story/models/stage-game.ts";
import type { BarButtonView } from "../../story/views/bar-view.ts";
import { openOffer, playersStillChoosing } from "./offer.ts";

export function sessionZeroButtons(stageGame: StageGame, isPartyEmpty: boolean): BarButtonView[] {
  const isOffered = openOffer()?.stageGame === stageGame;
  const choosing = isOffered ? playersStillChoosing() : [];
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

async function confirmAndClose(): Promise<void> {
  if (await confirm(localize("Zero.offer"), localize("Zero.close"))) await (await import("./offering.ts")).closeOffer();
}

export const sessionZeroActions = (stageGame: StageGame): Actions => ({
  offerCharacters: async () => (await import("./offering.ts")).offerCharacters(stageGame),
  closeOffer: confirmAndClose,
  openChoice: async () => (await import("./choice-window.ts")).openChoice(),
});
