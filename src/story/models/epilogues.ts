// Once a story has ended, each character has an epilogue, and the GM has the last words.
import { idAndName } from "../../foundry/data/documents.ts";
import { playersOf } from "../../foundry/data/permissions.ts";
import type { Named } from "../../rules/input.ts";
import type { Story } from "./story.ts";
import { latestWords } from "./words.ts";

/** The id of the GM's last words. An epilogue has the id of its character. */
export const LAST_WORDS = "last";

export interface Epilogue extends Named {
  text: string;
  /** Whether this user is asked for it. A GM writes for the characters who have no player. */
  isMine: boolean;
}

/** Gives the party's epilogues, written or not, and then the last words. */
export function allEpilogues(story: Story): Epilogue[] {
  const { characters }: Story["system"] = story.system;
  const words = latestWords(story);
  const ofParty = characters.map((character) => {
    const players = playersOf(character);
    return { ...idAndName(character), isMine: players.length ? players.some(({ isSelf }) => isSelf) : game.user.isGM };
  });
  return [...ofParty, { id: LAST_WORDS, name: "", isMine: game.user.isGM }].map((epilogue) => ({
    ...epilogue,
    text: words[epilogue.id]?.text ?? "",
  }));
}

/** Gives those that are asked for, which is none before the ending. */
export const epiloguesOf = (story: Story): Epilogue[] =>
  story.system.hasEnded && !story.pack ? allEpilogues(story) : [];
