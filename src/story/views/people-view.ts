import { idAndName, idOf } from "../../foundry/data/documents.ts";
import type { Named } from "../../rules/input.ts";
import { withIds } from "../../rules/records.ts";
import { peopleIn } from "../models/person.ts";
import { storyOfHolder, type PeopleHolder } from "../operations/people.ts";

interface PersonRowView extends Named {
  img: string;
  want: string;
  /** False for a person who was shown, and has since been deleted or taken off every list. */
  isListed: boolean;
  canTakeBack: boolean;
  canRemove: boolean;
}

/** For GMs only. */
export interface PeopleView {
  /** The uuid of the story, scene or situation that lists them. */
  uuid: string;
  editable: boolean;
  people: PersonRowView[];
}

export function peopleView(
  holder: PeopleHolder,
  editable: boolean,
  people = peopleIn(holder.system.people),
): PeopleView {
  const story = storyOfHolder(holder);
  const met = story?.system.met ?? {};
  const listed = people.map((person) => ({
    ...idAndName(person),
    img: person.img ?? "",
    want: person.system.want,
    isListed: true,
    canTakeBack: editable && idOf(person) in met,
    canRemove: editable && idOf(person) in holder.system.people,
  }));
  // The story's own list also has everyone else who was shown, so that any showing can be taken back.
  const unlisted = withIds(holder === story ? met : {})
    .filter(({ id }) => !people.some((person) => person.id === id))
    .map(({ id, name, img }) => ({
      id,
      name,
      img,
      want: "",
      isListed: false,
      canTakeBack: editable,
      canRemove: false,
    }));
  return { uuid: holder.uuid, editable, people: [...listed, ...unlisted] };
}
