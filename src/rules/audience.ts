/** The ids of the users who may see a roll. An empty list means that the roll is public. */
export type Audience = readonly string[];

export interface Viewer {
  id: string;
  isGM: boolean;
}

/** Stands for the whole table, for what is written once and read by all. */
export const EVERYONE: Viewer = { id: "", isGM: false };

/** The author of a private roll sees it, unless it is blind. */
export function audienceOf(whisper: readonly string[], blind: boolean, author: string): string[] {
  return [...new Set(blind || !whisper.length ? whisper : [...whisper, author])];
}

/** GMs keep the score, so they see every record. */
export function maySee(audience: Audience, viewer: Viewer): boolean {
  return viewer.isGM || !audience.length || audience.includes(viewer.id);
}
