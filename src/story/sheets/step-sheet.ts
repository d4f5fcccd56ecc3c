import { mergeActions, type Actions } from "../../foundry/applications/actions.ts";
import { dragDataOf, droppedDocument } from "../../foundry/applications/drops.ts";
import { headerView, type HeaderView } from "../../foundry/applications/header.ts";
import { BaseItemSheet } from "../../foundry/applications/item-sheet.ts";
import { runAndNotify } from "../../foundry/refusals.ts";
import type { RichText } from "../../foundry/rich-text/rich-text.ts";
import { readNotes } from "../models/passages.ts";
import { framingOf, richTextForGM } from "../models/public-text.ts";
import type { Step } from "../models/step.ts";
import { addPageToNotes } from "../operations/passages.ts";
import { backdropView, type BackdropView } from "../views/backdrop-view.ts";
import { peopleView, type PeopleView } from "../views/people-view.ts";
import { backdropActions } from "./backdrop-actions.ts";
import { peopleActions } from "./people-actions.ts";

export interface StepSheetView<Preparation> {
  /** Null if the step is secret from this user. */
  step: {
    header: HeaderView;
    editable: boolean;
    framing: RichText;
    forGM: (Preparation & { notes: RichText; people: PeopleView; backdrop: BackdropView }) | null;
  } | null;
}

/** The sheet of a scene or a situation. It decides what is secret, and each game adds what its GM prepares. */
export abstract class StepSheet<Preparation> extends BaseItemSheet<StepSheetView<Preparation>> {
  protected abstract get step(): Step;

  protected abstract preparationView(editable: boolean): Preparation;

  protected override view(): StepSheetView<Preparation> {
    const { step } = this;
    if (this.item.system.isSecret) return { step: null };
    // A player may own the story, and so its steps. What the GM has written is still not theirs.
    const { isGM } = game.user;
    const editable = this.isEditable && isGM;
    const framing = framingOf(step);
    const forGM = isGM && {
      ...this.preparationView(editable),
      notes: richTextForGM(step, "notes", readNotes(step).notes),
      people: peopleView(step, editable),
      backdrop: backdropView(step, editable),
    };
    return { step: { header: headerView(step, editable), editable, framing, forGM: forGM || null } };
  }

  /** Foundry gives an item's sheet no drops but those of effects, which `BaseItemSheet` refuses. */
  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("dragover", (event) => this.isEditable && event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      const dropped = dragDataOf(event);
      if (!this.isEditable || !dropped.uuid || dropped.type === "ActiveEffect") return;
      event.preventDefault();
      void runAndNotify(async () => addPageToNotes(this.step, await droppedDocument(dropped)));
    });
  }

  protected override actions(): Actions {
    const { step } = this;
    return mergeActions(super.actions(), peopleActions(this.item.system.gameId, [step]), backdropActions(step));
  }
}
