import { idAndName, idOf } from "../../foundry/data/documents.ts";
import type { Named } from "../../rules/input.ts";
import { peopleIn } from "../models/person.ts";
import type { PeopleHolder } from "../operations/people.ts";

/** For GMs only. */
export interface PeopleView {
  /** The uuid of the story, scene or situation that lists them. */
  uuid: string;
  editable: boolean;
  people: (Named & { img: string; want: string; canRemove: boolean })[];
}

export function peopleView(
  holder: PeopleHolder,
  editable: boolean,
  people = peopleIn(holder.system.people),
): PeopleView {
  return {
    uuid: holder.uuid,
    editable,
    people: people.map((person) => ({
      ...idAndName(person),
      img: person.img ?? "",
      want: person.system.want,
      canRemove: editable && idOf(person) in holder.system.people,
    })),
  };
}
