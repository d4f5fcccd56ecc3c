import { mergeActions, type Actions } from "../../foundry/applications/actions.ts";
import { BaseActorSheet } from "../../foundry/applications/actor-sheet.ts";
import { headerView, type HeaderView } from "../../foundry/applications/header.ts";
import { windowOptions } from "../../foundry/applications/live-application.ts";
import type { ActorOrItem } from "../../foundry/data/documents.ts";
import type { GameId } from "../../foundry/game-id.ts";
import { richTextAt, type RichText } from "../../foundry/rich-text/rich-text.ts";
import { refuse } from "../../rules/refusal.ts";
import { gameOf, type Person } from "../models/person.ts";
import { showPerson } from "../operations/people.ts";

export interface PersonSheetView {
  gameId: GameId | "";
  header: HeaderView;
  /** Null for players, even those who own the actor. */
  forGM: { want: string; notes: RichText; editable: boolean } | null;
}

export class PersonSheet extends BaseActorSheet<PersonSheetView> {
  static override DEFAULT_OPTIONS = windowOptions({ width: 480, height: "auto" });

  protected override readonly template = "story/person";

  get #person(): Person {
    // The sheet is registered for this type only.
    return this.actor as Person;
  }

  protected override view(): PersonSheetView {
    const person = this.#person;
    const editable = this.isEditable;
    const notes = richTextAt(person, "system.notes", { showSecrets: true });
    return {
      gameId: gameOf(person),
      header: headerView(person, editable),
      forGM: game.user.isGM ? { want: person.system.want, notes, editable } : null,
    };
  }

  protected override onDropDocument({ name }: ActorOrItem): Promise<never> {
    return refuse("notForPerson", { name });
  }

  protected override actions(): Actions {
    return mergeActions(super.actions(), { showPerson: () => showPerson(this.#person) });
  }
}
