// Writing the table's words, and striking lines from the story.
import { findPosted, noticeMessage, noticeText, postOnce } from "../../foundry/chat/post.ts";
import { reportChange } from "../../foundry/data/changes.ts";
import { idOf } from "../../foundry/data/documents.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import { deleteDocument, updateDocument } from "../../foundry/data/writes.ts";
import { runAndNotify } from "../../foundry/refusals.ts";
import { optionalText } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import { allEpilogues, LAST_WORDS } from "../models/epilogues.ts";
import type { Step } from "../models/step.ts";
import { allStories, type Story } from "../models/story.ts";
import { isPrivate, latestWords, pathOnUser, WORDS, type Words } from "../models/words.ts";
import { inPlay } from "./queue.ts";

/** Saves a new version in one write, unless it has the text of the present one. */
export function saveWords(story: Story, id: string, words: Omit<Words, "revision">): Promise<void> {
  return enqueue(story.system.gameId, async () => {
    const { text = "", revision = 0 } = latestWords(story)[id] ?? {};
    if (words.text === text) return;
    const changes = { [id]: { ...words, revision: revision + 1 } };
    if (game.user.isGM) await updateDocument(story, { system: { words: changes } });
    else await updateDocument(game.user, { [pathOnUser(story)]: changes });
  });
}

export const storiesKeeping = (messageId: string): Story[] =>
  allStories().filter((story) => latestWords(story)[messageId]?.text);

/** Takes a kept message out of a story. */
export async function takeOutWords(story: Story, id: string): Promise<void> {
  const words = latestWords(story)[id];
  if (!words) return;
  if (words.authorId !== game.user.id && !game.user.isGM) refuse("notAuthor");
  await saveWords(story, id, { ...words, text: "" });
}

export async function takeOutMessage(id: string): Promise<void> {
  for (const story of storiesKeeping(id)) await takeOutWords(story, id);
}

/** Moves the messages of a step whose start was undone to the end of the latest step. With none, they are taken out. */
export async function moveWordsBack(story: Story, step: Step): Promise<void> {
  const { latestStep }: Story["system"] = story.system;
  const change = latestStep ? { stepId: idOf(latestStep), actionsBefore: null } : { text: "" };
  const moved = Object.entries(latestWords(story))
    .filter(([, { stepId, text }]) => text && stepId === step.id)
    .map(([id, words]): [string, Words] => [id, { ...words, ...change, revision: words.revision + 1 }]);
  if (moved.length) await updateDocument(story, { system: { words: Object.fromEntries(moved) } });
}

/** Tells the table an epilogue. Its line in chat follows each change, and goes when the words do. */
function announceEpilogue(story: Story, id: string, words: Pick<Words, "name" | "text">): Promise<void> {
  return enqueue(story.system.gameId, async () => {
    const notice = noticeText(id === LAST_WORDS ? "lastWords" : "epilogue", words);
    const message = noticeMessage(story.system.gameId, notice, [story.id, id]);
    const card = findPosted(message);
    if (card?.isOwner) await (words.text ? updateDocument(card, { system: { values: words } }) : deleteDocument(card));
    else if (words.text && story.system.hasEnded) await postOnce(message);
  });
}

/** A blank takes it out. One that was being typed when the GM played on is saved for the next ending. */
export async function writeEpilogue(story: Story, id: string, text: string): Promise<void> {
  const all = allEpilogues(story);
  const epilogue = all.find((other) => other.id === id) ?? refuse("movedOn");
  const { name, isMine } = epilogue;
  if (!isMine) refuse("notAuthor");
  const sort = id === LAST_WORDS ? Number.MAX_SAFE_INTEGER : all.indexOf(epilogue);
  const place = { stepId: "", actionsBefore: null, sort, time: 0 };
  const words = { name, text: optionalText(text).trim() };
  await saveWords(story, id, { ...place, ...words, authorId: game.user.id });
  await announceEpilogue(story, id, words);
}

export const strikeLine = (story: Story, lineId: string, isStruck: boolean): Promise<void> =>
  inPlay(story, () => updateDocument(story, { system: { struck: { [lineId]: isStruck } } }));

/** Gives the versions that the story lacks. Whoever made a message private may have failed to take it out. */
function unwrittenWords(story: Story): [string, Words][] {
  return Object.entries(latestWords(story)).flatMap(([id, words]): [string, Words][] => {
    if (words.text && isPrivate(game.messages.get(id)))
      return [[id, { ...words, text: "", revision: words.revision + 1 }]];
    return words === story.system.words[id] ? [] : [[id, words]];
  });
}

/** Copies the players' words onto the stories, where they outlast their users and travel with an export. */
function writeDown(): void {
  if (!game.user.isActiveGM) return;
  for (const story of allStories().filter((other) => unwrittenWords(other).length)) {
    const save = (): Promise<void> =>
      updateDocument(story, { system: { words: Object.fromEntries(unwrittenWords(story)) } });
    void runAndNotify(() => inPlay(story, save));
  }
}

export function watchWords(): void {
  Hooks.once("ready", writeDown);
  // When one GM leaves, another becomes the active one.
  Hooks.on("userConnected", writeDown);
  Hooks.on("updateUser", () => {
    reportChange(WORDS);
    writeDown();
  });
  Hooks.on("updateChatMessage", (message, _changes, _options, userId) => {
    const id = message.id ?? "";
    if (!isPrivate(message) || !storiesKeeping(id).length) return;
    reportChange(WORDS);
    if (userId === game.user.id) void runAndNotify(() => takeOutMessage(id));
  });
}
