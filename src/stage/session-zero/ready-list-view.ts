// The ready characters in a player's choice.
import { documentAt, isAnyActor } from "../../foundry/data/documents.ts";
import { localize } from "../../foundry/i18n.ts";
import type { Named } from "../../rules/input.ts";
import { samplesCollection } from "../../story/models/offered-packs.ts";
import { creditOf } from "../../story/views/credit.ts";
import { characterMadeFor, isTaken, requestOf, type Offer, type OfferedGroup } from "./offer.ts";
import { profileOf, type Profile } from "./profiles.ts";

/** A list that is longer than this can be searched. */
const SHORT_LIST = 12;

/** A group shows this many until the player asks for all, so that typing stays quick and the next group is near. */
const FIRST_SHOWN = 30;

interface ReadyCharacterView extends Pick<Profile, "uuid" | "name" | "img" | "description"> {
  traits: { label: string; name: string }[];
  /** Blank if its whole group has the same. */
  credit: string;
  isTaken: boolean;
  isRequested: boolean;
}

export interface ReadyFilter {
  search: string;
  /** Blank for all of them. */
  groupId: string;
  /** The groups that are shown in full. */
  wholeIds: string[];
}

export interface ReadyListView {
  filter: { search: string; count: number; groups: (Named & { isPicked: boolean })[] } | null;
  groups: { id: string; title: string; credit: string; characters: ReadyCharacterView[]; count: number }[];
}

/** `samples` are the system's own characters, as this player's client has read them. */
export function offeredGroups(offer: Offer, samples: readonly Profile[]): OfferedGroup[] {
  const own = offer.ready.filter((uuid) => uuid.startsWith("Actor.")).map(documentAt);
  const packs = offer.packs.map(({ id, title, profiles }) => ({
    id,
    title: id === samplesCollection(offer.definition) ? localize("Ready.samples") : title,
    profiles: profiles
      .map((profile) => samples.find(({ uuid }) => uuid === profile.uuid) ?? profile)
      .sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang, { numeric: true })),
  }));
  const story = { id: "story", title: localize("Ready.forStory"), profiles: own.filter(isAnyActor).map(profileOf) };
  return [story, ...packs].filter(({ profiles }) => profiles.length);
}

export const labelledTraits = ({ traits }: Profile): ReadyCharacterView["traits"] =>
  traits.map(({ kind, name }) => ({ label: game.i18n.localize(`OL.Kind.${kind}`), name }));

const searchable = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function matches({ name, description, traits }: Profile, words: readonly string[]): boolean {
  const text = words.length ? searchable([name, description, ...traits.map((trait) => trait.name)].join(" ")) : "";
  return words.every((word) => text.includes(word));
}

export function readyListView(
  offer: Offer,
  all: OfferedGroup[],
  { search, groupId, wholeIds }: ReadyFilter,
): ReadyListView {
  const request = requestOf(game.user, offer);
  const requested = request && (!request.isDone || characterMadeFor(game.user, offer)) ? request.detail : "";
  const isLong = all.flatMap(({ profiles }) => profiles).length > SHORT_LIST;
  const words = isLong ? (searchable(search).match(/\S+/g) ?? []) : [];
  const picked = isLong ? all.find(({ id }) => id === groupId) : undefined;
  const groups = (picked ? [picked] : all).map(({ id, title, profiles }) => {
    const [credit = "", ...otherCredits] = new Set(profiles.map(creditOf));
    const found = profiles.filter((profile) => matches(profile, words));
    const characters = found.slice(0, wholeIds.includes(id) ? undefined : FIRST_SHOWN).map((profile) => ({
      ...profile,
      traits: labelledTraits(profile),
      credit: otherCredits.length ? creditOf(profile) : "",
      isTaken: isTaken(offer, profile.uuid, game.user),
      isRequested: profile.uuid === requested,
    }));
    const isUsual = all.length === 1 && id === samplesCollection(offer.definition);
    return {
      id,
      title: isUsual ? "" : title,
      credit: otherCredits.length ? "" : credit,
      characters,
      count: found.length,
    };
  });
  const filter = {
    search,
    count: groups.reduce((sum, { count }) => sum + count, 0),
    groups: all.length > 1 ? all.map(({ id, title }) => ({ id, name: title, isPicked: id === groupId })) : [],
  };
  return { filter: isLong ? filter : null, groups: groups.filter(({ characters }) => characters.length) };
}
