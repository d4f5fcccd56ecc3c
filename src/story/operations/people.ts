import { cardMessage, createMessage } from "../../foundry/chat/post.ts";
import { actorsOf, idOf, isActor, isMessage } from "../../foundry/data/documents.ts";
import { drawFromTable } from "../../foundry/data/packs.ts";
import { requireGM } from "../../foundry/data/permissions.ts";
import { newPortrait } from "../../foundry/data/portraits.ts";
import { awaitCreated, deleteDocument, updateDocument } from "../../foundry/data/writes.ts";
import type { GameId } from "../../foundry/game-id.ts";
import { deleteKeys } from "../../foundry/generations.ts";
import { htmlToText } from "../../foundry/rich-text/html.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { MAX_TEXT, requiredLine, sameName } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import { gameById } from "../game.ts";
import { gameOf, listsPerson, storyOf, type Person } from "../models/person.ts";
import type { Step } from "../models/step.ts";
import { allStories, isStory, type MetPerson, type Story } from "../models/story.ts";
import { nextPosition } from "../rules/order.ts";
import { pickedTable, rollIdea } from "./ideas.ts";

/** A story, a scene and a situation each list people. */
export type PeopleHolder = Story | Step;

/** A scene or situation in the Items tab has no story. */
export function storyOfHolder(holder: PeopleHolder): Story | undefined {
  const candidates: unknown[] = [holder, holder.parent];
  return candidates.find(isStory);
}

/** Lists hold only the world's people. One from a compendium is imported, unless that has been done before. */
async function inWorld(person: Person): Promise<Actor.Implementation> {
  if (!person.pack) return person;
  const imported = actorsOf("npc").find(({ _stats }) => _stats.compendiumSource === person.uuid);
  return imported ?? awaitCreated(Actor.create(game.actors.fromCompendium(person, { clearFolder: true })));
}

export async function addPerson(holder: PeopleHolder, dropped: unknown): Promise<void> {
  requireGM();
  const id = idOf(await inWorld(isActor(dropped, "npc") ? dropped : refuse("notPerson")));
  const { people } = holder.system;
  if (id in people) return;
  // A story's text leaves out whoever was added to a step that had started.
  const addedInPlay = { [id]: !isStory(holder) && holder.system.status !== "prepared" };
  const system = { people: { [id]: nextPosition(Object.values(people)) } };
  await updateDocument(holder, { system, flags: { [SYSTEM]: { addedInPlay } } });
}

/** Finds this story's person of that name, or else one who is in no story. Another story's is somebody else. */
function personNamed(holder: PeopleHolder, name: string): Person | undefined {
  const isIn = (story: Story | undefined, person: Person): boolean =>
    !!story && (listsPerson(story, idOf(person)) || idOf(person) in story.system.met);
  const namesakes = actorsOf("npc").filter((person) => sameName(person.name, name));
  return (
    namesakes.find((person) => idOf(person) in holder.system.people || isIn(storyOfHolder(holder), person)) ??
    namesakes.find((person) => !allStories().some((story) => isIn(story, person)))
  );
}

/** Adds the person of that name, who is created if need be. */
export async function addPersonNamed(
  holder: PeopleHolder,
  gameId: GameId,
  text: string,
  system: object = {},
): Promise<void> {
  requireGM();
  const name = requiredLine(text);
  const create = (): Promise<Actor.Implementation> =>
    awaitCreated(Actor.create({ type: "npc", name, img: newPortrait(gameById(gameId)?.portraits ?? []), system }));
  await addPerson(holder, personNamed(holder, name) ?? (await create()));
}

export async function rollPerson(holder: PeopleHolder, gameId: GameId): Promise<void> {
  requireGM();
  const { name, html, document } = await rollIdea(
    gameId,
    "person",
    actorsOf("npc").map((person) => person.name),
  );
  if (isActor(document, "npc")) return addPerson(holder, document);
  // A person from the GM's own roll table gets no want, since ours might not suit them.
  const want = pickedTable("person") ? "" : await drawFromTable(gameId, "personWant");
  await addPersonNamed(holder, gameId, name, { description: htmlToText(html).slice(0, MAX_TEXT), want });
}

/** Takes a person off a list. Their actor stays in the world. */
export async function removePerson(holder: PeopleHolder, id: string): Promise<void> {
  requireGM();
  if (id in holder.system.people) await updateDocument(holder, { system: { people: deleteKeys([id]) } });
}

/** Chat can be cleared, so the story itself keeps whom the players have met. */
function recordMeeting(story: Story, id: string, shown: Omit<MetPerson, "stepId" | "sort">): Promise<void> {
  const { met, playedSteps } = story.system;
  const stepId = playedSteps.at(-1)?.id ?? "";
  const first = met[id] ?? { stepId, sort: nextPosition(Object.values(met).map(({ sort }) => sort)) };
  return updateDocument(story, { system: { met: { [id]: { ...first, ...shown } } } });
}

const meetingKey = (story: Story, personId: string): string => `${idOf(story)} ${personId}`;

/** Shows the players a person's portrait, name and public line. The card holds nothing else of them. */
export async function showPerson(person: Person, story = storyOf(person)): Promise<void> {
  requireGM();
  const { name, img, system } = person;
  const shown = { name, img: img ?? "", line: system.description.slice(0, MAX_TEXT) };
  if (story) await recordMeeting(story, idOf(person), shown);
  const meeting = story ? meetingKey(story, idOf(person)) : "";
  await createMessage(cardMessage("person", { game: story?.system.gameId ?? gameOf(person), meeting, ...shown }));
}

/** Takes a person who was shown out of the story and out of chat. Their actor may have been deleted. */
export async function takeBackPerson(story: Story, id: string): Promise<void> {
  requireGM();
  const met = story.system.met[id];
  if (!met) return;
  const messages: unknown[] = game.messages.contents;
  // The cards go first, because the button for trying again goes with the meeting.
  for (const message of messages.filter((other) => isMessage(other, "person"))) {
    const { meeting, name, img } = message.system;
    // A card from 0.2.0 names no meeting.
    if (meeting ? meeting === meetingKey(story, id) : name === met.name && img === met.img)
      await deleteDocument(message);
  }
  await updateDocument(story, { system: { met: deleteKeys([id]) } });
}
