import type { Actions } from "../../foundry/applications/actions.ts";
import { LiveApplicationMixin, windowOptions } from "../../foundry/applications/live-application.ts";
import { openSheet } from "../../foundry/applications/open-sheet.ts";
import { documentAt } from "../../foundry/data/documents.ts";
import type { GameId } from "../../foundry/game-id.ts";
import { localize } from "../../foundry/i18n.ts";
import {
  characterMadeFor,
  isStillChoosing,
  isTaken,
  openOffer,
  playedCharacter,
  requestOf,
  returnablePick,
  storyToJoin,
  type Offer,
} from "./offer.ts";
import { pastedTexts, requestCharacter, requestPasted } from "./offering.ts";

interface ReadyCharacterView {
  uuid: string;
  name: string;
  img: string;
  description: string;
  traits: { label: string; name: string }[];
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
    pasted: string;
    /** The first ready character, as a text that could be pasted. */
    example: string;
  } | null;
}

const isActor = (found: unknown): found is Actor.Implementation => found instanceof CONFIG.Actor.documentClass;

function statusOf(offer: Offer): string {
  const request = requestOf(game.user, offer);
  if (!request || request.isDone) return "";
  if (request.kind === "ready" && isTaken(offer, request.detail, game.user)) return localize("Refusal.characterTaken");
  if (request.failedId && request.failedId === request.id) return localize("Refusal.notSaved");
  return localize(game.users.activeGM ? "Zero.making" : "Zero.noGM");
}

function traitView({ name, type, system }: Item.Implementation): ReadyCharacterView["traits"][number] {
  const key = `OL.Kind.${"kind" in system ? String(system.kind) : type}`;
  return { label: game.i18n.localize(game.i18n.has(key) ? key : `TYPES.Item.${type}`), name };
}

const exampleOf = ({ name, traits }: ReadyCharacterView): string =>
  [name, ...traits.map((trait) => `${trait.label}: ${trait.name}`)].join("\n");

/** Gives the open offer, if this player has yet to choose or can still choose another character. */
function offerToAnswer(): Offer | undefined {
  const offer = openOffer();
  return offer && (isStillChoosing(game.user, offer) || returnablePick(game.user, offer)) ? offer : undefined;
}

/** A player's choice at session zero. */
class CharacterChoice extends LiveApplicationMixin(foundry.applications.api.ApplicationV2)<ChoiceView> {
  static override DEFAULT_OPTIONS = { ...windowOptions({ width: 800, height: 680 }), id: "ol-choice" };

  protected override readonly template = "stage/choice";

  /** The offered characters that are in a compendium, by uuid. */
  readonly #samples = new Map<string, unknown>();

  override async refresh(): Promise<void> {
    await (this.rendered && !offerToAnswer() ? this.close() : super.refresh());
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
      traits: actor.items.contents.toSorted((a, b) => a.sort - b.sort).map(traitView),
      isTaken: isTaken(offer, uuid, game.user),
      isRequested: request?.detail === uuid && (!request.isDone || !!characterMadeFor(game.user, offer)),
    };
    return [view];
  }

  protected override view(): ChoiceView {
    const offer = openOffer();
    if (!offer) return { offer: null };
    const story = storyToJoin(offer.definition);
    const visible = story?.visible ? story : undefined;
    const ready = offer.ready.flatMap((uuid) => this.#readyView(offer, uuid));
    return {
      offer: {
        gameId: offer.definition.id,
        storyName: visible?.name ?? localize(`Game.${offer.definition.id}`),
        contentNote: visible?.system.contentNote ?? "",
        keepName: characterMadeFor(game.user, offer) ? "" : (playedCharacter(game.user, offer)?.name ?? ""),
        status: statusOf(offer),
        ready,
        pasted: pastedTexts.get(offer.definition.id) ?? "",
        example: ready[0] ? exampleOf(ready[0]) : "",
      },
    };
  }

  protected override actions(): Actions {
    const gameId = (): string => openOffer()?.definition.id ?? "";
    return {
      writeCharacter: () => requestCharacter("write"),
      rollCharacter: () => requestCharacter("roll"),
      pickCharacter: ({ id }) => requestCharacter("ready", id),
      typePasted: ({ value }) => pastedTexts.set(gameId(), value),
      usePasted: () => requestPasted(pastedTexts.get(gameId()) ?? ""),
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
