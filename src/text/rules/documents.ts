// The documents that a text stands for, as plain data in Foundry's form.
import type { ItemData, SystemData } from "../../rules/text-format.ts";
import type { Target } from "./names.ts";

export type OwnedItem = ItemData & { _id: string; sort: number };

export interface ActorData {
  _id: string;
  name: string;
  type: string;
  /** Left out if the text gives no picture. */
  img?: string;
  system: SystemData;
  items: OwnedItem[];
  /** A character's own, where it has any. */
  credits?: Credits | undefined;
}

export interface GuideData {
  _id: string;
  name: string;
  pages: { _id: string; name: string; type: "text"; sort: number; text: { format: 1; content: string } }[];
}

export function pageData(_id: string, name: string, sort: number, content = ""): GuideData["pages"][number] {
  return { _id, name, type: "text", sort, text: { format: 1, content } };
}

/** Who wrote a story or a character, and the terms on which it may be passed on. */
export interface Credits {
  author: string;
  licence: string;
}

export interface TextDocuments {
  story: ActorData | undefined;
  credits?: Credits | undefined;
  people: ActorData[];
  characters: ActorData[];
  guide: GuideData | undefined;
}

export const PERSON_TYPE = "npc";

/** Gives ready characters in the form in which their story's `asPrepared` flag holds them. */
export const byId = (characters: readonly ActorData[]): Record<string, ActorData> =>
  Object.fromEntries(characters.map((character) => [character._id, character]));

/** Gives all that a link can name. An asset or a reward is no document, so a link to one leads to what holds it. */
export function linkTargets(
  { story, people, characters, guide }: TextDocuments,
  assets: readonly { name: string }[],
  rewardsByStep: ReadonlyMap<string, string | undefined>,
): Target[] {
  const steps = (story?.items ?? []).map(({ _id, name }) => ({ _id, name, uuid: `Actor.${story?._id}.Item.${_id}` }));
  return [
    ...[story ?? [], people, characters].flat().map(({ _id, name }) => ({ name, uuid: `Actor.${_id}` })),
    ...steps,
    ...(guide?.pages ?? []).map(({ _id, name }) => ({
      name,
      uuid: `JournalEntry.${guide?._id}.JournalEntryPage.${_id}`,
    })),
    ...(guide && guide.name !== story?.name ? [{ name: guide.name, uuid: `JournalEntry.${guide._id}` }] : []),
    ...assets.map(({ name }) => ({ name, uuid: `Actor.${story?._id}` })),
    ...steps.map(({ _id, uuid }) => ({ name: rewardsByStep.get(_id) ?? "", uuid })).filter(({ name }) => name),
  ];
}
