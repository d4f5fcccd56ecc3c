import type { Story } from "./models/story.ts";
import type { PaperHeaderView } from "../book/paper.ts";

export interface CastMember {
  name: string;
  /** The path of the portrait, or a blank. */
  img: string;
  description: string;
  traits: { name: string; isForgotten: boolean }[];
}

export interface ToldThreat {
  text: string;
  fate: string;
  inPart: string;
  lands: boolean;
}

/** A piece of a chapter. All of it is plain text. */
export type Passage =
  | { kind: "summary" | "event" | "detail" | "numbers"; text: string }
  | { kind: "attempt"; name: string; text: string; isFailure: boolean; threats: ToldThreat[] }
  | { kind: "forgetting"; trait: string; text: string; memory: string };

export interface Chapter {
  title: string;
  /** Blank for the ending. */
  stepId: string;
  passages: Passage[];
  /** The prepared HTML from which its summary was made, if there is any. */
  outcome?: string;
}

/** A story as every player may know it. It is the same whoever asks. */
export interface ToldStory {
  party: CastMember[];
  chapters: Chapter[];
  /** The traits that are gone for good, in the order in which they went. */
  forgotten: string[];
}

/** What a game adds to the printed book and sheets. */
export interface BookGame {
  /** The path of a picture in black, for the cover and the last page. It may be blank. */
  emblem: string;
  tell(story: Story): ToldStory;
  /** Without a character, the sheet is blank. */
  characterSheet(header: PaperHeaderView, character?: Actor.Implementation): { template: string; view: object };
}
