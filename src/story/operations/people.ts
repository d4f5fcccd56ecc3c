import { cardMessage, createMessage } from "../../foundry/chat/post.ts";
import { actorsOf, idOf, isActor } from "../../foundry/data/documents.ts";
import { drawFromTable } from "../../foundry/data/packs.ts";
import { requireGM } from "../../foundry/data/permissions.ts";
import { newPortrait } from "../../foundry/data/portraits.ts";
import { awaitCreated, updateDocument } from "../../foundry/data/writes.ts";
import type { GameId } from "../../foundry/game-id.ts";
import { deleteKeys } from "../../foundry/generations.ts";
import { htmlToText } from "../../foundry/rich-text/html.ts";
import { MAX_TEXT, requiredLine, sameName } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import { gameById } from "../game.ts";
import { gameOf, storyOf, type Person } from "../models/person.ts";
import type { Step } from "../models/step.ts";
import type { MetPerson, Story } from "../models/story.ts";
import { nextPosition } from "../rules/order.ts";
import { pickedTable, rollIdea } from "./ideas.ts";

/** A story, a scene and a situation each list people. */
export type PeopleHolder = Story | Step;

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
  if (!(id in people))
    await updateDocument(holder, { system: { people: { [id]: nextPosition(Object.values(people)) } } });
}

/** Adds the world's person of that name, or else a new one. */
export async function addPersonNamed(
  holder: PeopleHolder,
  gameId: GameId,
  text: string,
  system: object = {},
): Promise<void> {
  requireGM();
  const name = requiredLine(text);
  const known = actorsOf("npc").find((person) => sameName(person.name, name));
  await addPerson(
    holder,
    known ??
      (await awaitCreated(
        Actor.create({ type: "npc", name, img: newPortrait(gameById(gameId)?.portraits ?? []), system }),
      )),
  );
}

export async function rollPerson(holder: PeopleHolder, gameId: GameId): Promise<void> {
  requireGM();
  const { name, html, document } = await rollIdea(
    gameId,
    "person",
    actorsOf("npc").map((person) => person.name),
  );
  if (isActor(document, "npc")) return addPerson(holder, document);
  // Our wants might not suit the people on a GM's own table.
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

/** Shows the players a person's portrait, name and public line. The card holds nothing else of them. */
export async function showPerson(person: Person): Promise<void> {
  requireGM();
  const { name, img, system } = person;
  const shown = { name, img: img ?? "", line: system.description.slice(0, MAX_TEXT) };
  const story = storyOf(person);
  if (story) await recordMeeting(story, idOf(person), shown);
  await createMessage(cardMessage("person", { game: gameOf(person), ...shown }));
}
