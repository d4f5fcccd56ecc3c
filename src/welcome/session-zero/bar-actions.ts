// What session zero's buttons on the bar do.
import type { Actions } from "../../foundry/applications/actions.ts";
import { confirm } from "../../foundry/applications/dialogs.ts";
import { localize } from "../../foundry/i18n.ts";
import type { StageGame } from "../../story/stage-game.ts";
import { openChoice } from "./choice-window.ts";
import { closeOffer, offerCharacters } from "./offering.ts";

export const sessionZeroActions = (stageGame: StageGame): Actions => ({
  offerCharacters: () => offerCharacters(stageGame),
  closeOffer: async () => (await confirm(localize("Zero.offer"), localize("Zero.close"))) && closeOffer(),
  openChoice,
});
