import type { Actions } from "../../foundry/applications/actions.ts";
import { LiveApplicationMixin, windowOptions } from "../../foundry/applications/live-application.ts";
import { openSheet } from "../../foundry/applications/open-sheet.ts";
import { inUserLanguage } from "../../foundry/data/translation.ts";
import type { GameId } from "../../foundry/game-id.ts";
import { localize } from "../../foundry/i18n.ts";
import { runAndNotify } from "../../foundry/refusals.ts";
import { samplesCollection } from "../../story/models/offered-packs.ts";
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
import { loadCharacters, profileOf, type Profile } from "./profiles.ts";
import {
  labelledTraits,
  offeredGroups,
  readyListView,
  type ReadyFilter,
  type ReadyListView,
} from "./ready-list-view.ts";
import { wordsOf } from "./words.ts";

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
    ready: ReadyListView | null;
    pasted: string;
    /** The first ready character, as a text that could be pasted. */
    example: string;
  } | null;
}

function statusOf(offer: Offer): string {
  const request = requestOf(game.user, offer);
  if (!request || request.isDone) return "";
  if (request.kind === "ready" && !offer.ready.includes(request.detail)) return localize("Zero.withdrawn");
  if (request.kind === "ready" && isTaken(offer, request.detail, game.user)) return localize("Refusal.characterTaken");
  if (request.failedId && request.failedId === request.id) return localize("Refusal.notSaved");
  return localize(game.users.activeGM ? "Zero.making" : "Zero.noGM");
}

const exampleOf = (profile: Profile): string =>
  [profile.name, ...labelledTraits(profile).map(({ label, name }) => `${label}: ${name}`)].join("\n");

/** Gives the open offer, if this player has yet to choose or can still choose another character. */
function offerToAnswer(): Offer | undefined {
  const offer = openOffer();
  return offer && (isStillChoosing(game.user, offer) || returnablePick(game.user, offer)) ? offer : undefined;
}

/** A player's choice at session zero. */
class CharacterChoice extends LiveApplicationMixin(foundry.applications.api.ApplicationV2)<ChoiceView> {
  static override DEFAULT_OPTIONS = { ...windowOptions({ width: 800, height: 680 }), id: "ol-choice" };

  protected override readonly template = "stage/choice";

  #samples: Actor.Implementation[] = [];

  #filter: ReadyFilter = { search: "", groupId: "", wholeIds: [] };

  override async refresh(): Promise<void> {
    await (this.rendered && !offerToAnswer() ? this.close() : super.refresh());
  }

  override get title(): string {
    return localize("Zero.yours");
  }

  /** The offer has the system's own characters in English, so a player who may browse them reads them anew. */
  async loadSamples({ definition }: Offer): Promise<void> {
    const collection = samplesCollection(definition);
    const samples = game.packs.get(collection)?.visible
      ? await loadCharacters(collection, definition.characterType)
      : [];
    this.#samples = await Promise.all(samples.map(inUserLanguage));
  }

  protected override view(): ChoiceView {
    const offer = openOffer();
    if (!offer) return { offer: null };
    const story = storyToJoin(offer.definition);
    const visible = story?.visible ? story : undefined;
    const groups = offeredGroups(offer, this.#samples.map(profileOf));
    const example = groups[0]?.profiles[0];
    return {
      offer: {
        gameId: offer.definition.id,
        storyName: visible?.name ?? localize(`Game.${offer.definition.id}`),
        contentNote: visible?.system.contentNote ?? "",
        keepName: characterMadeFor(game.user, offer) ? "" : (playedCharacter(game.user, offer)?.name ?? ""),
        status: statusOf(offer),
        ready: groups.length ? readyListView(offer, groups, this.#filter) : null,
        pasted: pastedTexts.get(offer.definition.id) ?? "",
        example: example ? exampleOf(example) : "",
      },
    };
  }

  #changeFilter(changes: Partial<ReadyFilter>): void {
    this.#filter = { ...this.#filter, ...changes, wholeIds: [] };
    // The player may have scrolled past the first of the new results.
    this.element.querySelector('[data-id="ready"]')?.scrollIntoView({ block: "nearest" });
  }

  protected override actions(): Actions {
    const gameId = (): string => openOffer()?.definition.id ?? "";
    return {
      writeCharacter: () => requestCharacter("write"),
      rollCharacter: () => requestCharacter("roll"),
      pickCharacter: ({ id }) => {
        const sample = this.#samples.find(({ uuid }) => uuid === id);
        return requestCharacter("ready", id, sample && wordsOf(sample));
      },
      search: ({ value }) => this.#changeFilter({ search: value }),
      pickGroup: ({ value }) => this.#changeFilter({ groupId: value }),
      showWholeGroup: ({ id }) => this.#filter.wholeIds.push(id),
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
  // A player whose translation does not load can still choose.
  await runAndNotify(() => choice.loadSamples(offer));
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
