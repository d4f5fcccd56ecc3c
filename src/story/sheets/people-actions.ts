import {
  type ActionEvent,
  type Actions,
  type ActionsOn,
  bindActions,
  mergeActions,
} from "../../foundry/applications/actions.ts";
import { droppedDocument } from "../../foundry/applications/drops.ts";
import { openSheet } from "../../foundry/applications/open-sheet.ts";
import { actorById } from "../../foundry/data/documents.ts";
import type { GameId } from "../../foundry/game-id.ts";
import type { Person } from "../models/person.ts";
import {
  addPerson,
  addPersonNamed,
  type PeopleHolder,
  removePerson,
  rollPerson,
  showPerson,
  storyOfHolder,
  takeBackPerson,
} from "../operations/people.ts";

const personOfRow = ({ id }: ActionEvent): Person | undefined => actorById(id, "npc");

/** The actions of parts/people.hbs. `holders` are those whose lists the window can show. */
export function peopleActions(gameId: GameId, holders: readonly PeopleHolder[]): Actions {
  const onList: ActionsOn<PeopleHolder> = {
    addPerson: (holder, { value }) => addPersonNamed(holder, gameId, value),
    dropPerson: async (holder, { dropped }) => addPerson(holder, await droppedDocument(dropped)),
    rollPerson: (holder) => rollPerson(holder, gameId),
    removePerson: (holder, { id }) => removePerson(holder, id),
    showPerson: (holder, event) => {
      const person = personOfRow(event);
      return person && showPerson(person, storyOfHolder(holder));
    },
    takeBackPerson: (holder, { id }) => {
      const story = storyOfHolder(holder);
      return story && takeBackPerson(story, id);
    },
  };
  return mergeActions(
    bindActions(onList, ({ uuid }) => holders.find((holder) => holder.uuid === uuid)),
    bindActions<Person>({ openPerson: openSheet }, personOfRow),
  );
}
