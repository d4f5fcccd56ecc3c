import type { Actions } from "../../foundry/applications/actions.ts";
import { LiveApplicationMixin, windowOptions } from "../../foundry/applications/live-application.ts";
import { openSheet } from "../../foundry/applications/open-sheet.ts";
import { documentAt } from "../../foundry/data/documents.ts";
import type { GameId } from "../../foundry/game-id.ts";
import { localize } from "../../foundry/i18n.ts";
import { characterMadeFor, isTaken, openOffer, playedCharacter, requestOf, storyToJoin, type Offer } from "./offer.ts";
import { requestCharacter, requestPasted } from "./offering.ts";

interface ReadyCharacterView {
  uuid: string;
  name: string;
  img: string;
  description: string;
  traits: string;
  isTaken: boolean;
  isRequested: boolean;
}

export interface ChoiceView {
  /** Null once the GM has closed the offer. The window then closes. */
  offer: {
    gameId: GameId;
    storyName: string;
    contentNote: string;
    /** The name of the character that this player has already, and can keep. */
    keepName: string;
    /** What has become of this player's request, if they have made one. */
    status: string;
    ready: ReadyCharacterView[];
  } | null;
}

const isActor = (found: unknown): found is Actor.Implementation => found instanceof CONFIG.Actor.documentClass;

function statusOf(offer: Offer): string {
  const request = requestOf(game.user, offer);
  if (!request || request.isDone) return "";
  const isGone = request.kind === "ready" && !characterMadeFor(game.user, offer) && isTaken(offer, request.detail);
  if (isGone) return localize("Refusal.characterTaken");
  return localize(game.users.activeGM ? "Zero.making" : "Zero.noGM");
}

/** A player's choice at session zero. */
class CharacterChoice extends LiveApplicationMixin(foundry.applications.api.ApplicationV2)<ChoiceView> {
  static override DEFAULT_OPTIONS = { ...windowOptions({ width: 800, height: 680 }), id: "ol-choice" };

  protected override readonly template = "stage/choice";

  /** The offered characters that are in a compendium, by uuid. */
  readonly #samples = new Map<string, unknown>();

  #pasted = "";

  /** The field is empty when the window is next opened. */
  protected override _onClose(options: never): void {
    super._onClose(options);
    this.#pasted = "";
  }

  override get title(): string {
    return localize("Zero.yours");
  }

  async loadSamples({ ready }: Offer): Promise<void> {
    const uuids = ready.filter((uuid) => uuid.startsWith("Compendium."));
    await Promise.all(uuids.map(async (uuid) => this.#samples.set(uuid, await fromUuid(uuid))));
  }

  #readyView(offer: Offer, uuid: string): ReadyCharacterView[] {
    const actor = this.#samples.get(uuid) ?? documentAt(uuid);
    if (!isActor(actor)) return [];
    const request = requestOf(game.user, offer);
    const view = {
      uuid,
      name: actor.name,
      img: actor.img ?? "",
      description: actor.system.description,
      traits: actor.items.contents
        .toSorted((a, b) => a.sort - b.sort)
        .map(({ name }) => name)
        .join(" · "),
      isTaken: isTaken(offer, uuid),
      isRequested: request?.detail === uuid && !request.isDone,
    };
    return [view];
  }

  protected override view(): ChoiceView {
    const offer = openOffer();
    if (!offer) return { offer: null };
    const story = storyToJoin(offer.definition);
    const visible = story?.visible ? story : undefined;
    return {
      offer: {
        gameId: offer.definition.id,
        storyName: visible?.name ?? localize(`Game.${offer.definition.id}`),
        contentNote: visible?.system.contentNote ?? "",
        keepName: characterMadeFor(game.user, offer) ? "" : (playedCharacter(game.user, offer)?.name ?? ""),
        status: statusOf(offer),
        ready: offer.ready.flatMap((uuid) => this.#readyView(offer, uuid)),
      },
    };
  }

  protected override actions(): Actions {
    return {
      writeCharacter: () => requestCharacter("write"),
      rollCharacter: () => requestCharacter("roll"),
      pickCharacter: ({ id }) => requestCharacter("ready", id),
      typePasted: ({ value }) => (this.#pasted = value),
      usePasted: () => requestPasted(this.#pasted),
      keepCharacter: () => requestCharacter("keep"),
    };
  }
}

const choice = new CharacterChoice();

/** At login, Foundry offers a player with no character a picker of its own, which would compete with ours. */
async function closeUserConfig(): Promise<void> {
  for (const app of foundry.applications.instances.values())
    if ("document" in app && app.document === game.user) await app.close();
}

export async function openChoice(): Promise<void> {
  const offer = openOffer();
  if (!offer) return;
  await choice.loadSamples(offer);
  await closeUserConfig();
  await choice.open();
}

/** Closes the choice, and opens the sheet of a character that was written, rolled or pasted. */
export async function finishChoice(): Promise<void> {
  if (choice.rendered) await closeUserConfig();
  await choice.close();
  const offer = openOffer();
  const kind = offer && requestOf(game.user, offer)?.kind;
  if (offer && kind !== "ready" && kind !== "keep") await openSheet(characterMadeFor(game.user, offer));
}
