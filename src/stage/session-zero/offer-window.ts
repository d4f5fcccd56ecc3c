import type { Actions } from "../../foundry/applications/actions.ts";
import { LiveApplicationMixin, windowOptions } from "../../foundry/applications/live-application.ts";
import type { GameId } from "../../foundry/game-id.ts";
import { formatList, localize } from "../../foundry/i18n.ts";
import type { Game } from "../../story/game.ts";
import { characterPacks } from "../../story/models/offered-packs.ts";
import { OFFERED_PACKS_ACTIONS } from "../../story/ready/actions.ts";
import { offeredPacksView, type OfferedPacksView } from "../../story/ready/view.ts";
import { openOffer, playersStillChoosing } from "./offer.ts";
import { closeOffer, offerCharacters } from "./offering.ts";

export interface OfferView {
  offer: (OfferedPacksView & { gameId: GameId; status: string }) | null;
}

export function whoIsChoosing(): string {
  const names = formatList(playersStillChoosing().map(({ name }) => name));
  return names ? localize("Zero.waitingFor", { names }) : localize("Zero.noPlayers");
}

/** The GM's side of an open offer. It closes once the connected players have chosen. */
class OfferWindow extends LiveApplicationMixin(foundry.applications.api.ApplicationV2)<OfferView> {
  static override DEFAULT_OPTIONS = { ...windowOptions({ width: 440, height: "auto" }), id: "ol-offer" };

  protected override readonly template = "stage/offer";

  #wasWaiting = false;

  override async refresh(): Promise<void> {
    const isWaiting = playersStillChoosing().length > 0;
    const isAnswered = this.#wasWaiting && !isWaiting;
    this.#wasWaiting = isWaiting;
    await (this.rendered && (!openOffer() || isAnswered) ? this.close() : super.refresh());
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#wasWaiting = false;
  }

  override get title(): string {
    return localize("Zero.offer");
  }

  protected override view(): OfferView {
    const definition = openOffer()?.definition;
    return {
      offer: definition ? { gameId: definition.id, status: whoIsChoosing(), ...offeredPacksView(definition) } : null,
    };
  }

  protected override actions(): Actions {
    return { ...OFFERED_PACKS_ACTIONS, closeOffer };
  }
}

export const offerWindow = new OfferWindow();

/** Asks every player for a character. A compendium that the GM has not decided on is not offered, but is pointed out. */
export async function makeCharacters(definition: Game): Promise<void> {
  await offerCharacters(definition);
  if (characterPacks(definition).some(({ isOffered }) => isOffered === undefined)) await offerWindow.open();
}
