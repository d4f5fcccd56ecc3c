// The parts of a story's sheet that both games have.
import { idAndName, idOf } from "../../foundry/data/documents.ts";
import { parseHtml } from "../../foundry/rich-text/html.ts";
import { richTextAt, type RichText } from "../../foundry/rich-text/rich-text.ts";
import type { Named } from "../../rules/input.ts";
import { gameOfStory } from "../game.ts";
import { peopleOfStory } from "../models/person.ts";
import type { Step } from "../models/step.ts";
import { canManage, type Story } from "../models/story.ts";
import { pickedTable, type IdeaKind } from "../operations/ideas.ts";
import { readyCharactersView, type ReadyCharactersView } from "../ready/view.ts";
import { isNamedIn, listAssets, type AssetState } from "../rules/assets.ts";
import { backdropView, type BackdropView } from "./backdrop-view.ts";
import { notesPartViews, type NotesPartView } from "./passage-views.ts";
import { peopleView, type PeopleView } from "./people-view.ts";

/** The button that unfolds a character's row. */
export interface RowToggleView {
  name: string;
  isOpen: boolean;
}

export interface AssetView extends Named {
  note: string;
  state: AssetState;
}

const assetViews = ({ system }: Story, ...states: AssetState[]): AssetView[] =>
  listAssets(system.assets).flatMap(({ id, name, note, state }) =>
    states.includes(state) ? { id, name, note, state } : [],
  );

export interface HeldAssetsView {
  assets: AssetView[];
}

/** What the party holds, and what it has spent in the latest scene or situation. Null if there is nothing. */
export function heldAssetsView(story: Story): HeldAssetsView | null {
  const stepId = story.system.playedSteps.at(-1)?.id ?? "";
  const isRecent = ({ id, state }: AssetView): boolean =>
    state === "held" || story.system.assets[id]?.spentIn === stepId;
  const assets = assetViews(story, "held", "spent").filter(isRecent);
  return assets.length ? { assets } : null;
}

/** "What happened", once a scene or situation has ended. */
export interface SummaryView {
  uuid: string;
  canWrite: boolean;
  text: string;
  /** What the GM had written for another outcome, before a reopening. */
  earlier: string;
}

/** The GM edits the summary as it is stored, and the players read it as it is `told`. */
export function summaryView(story: Story, step: Step, earlier = "", told = step.system.summary): SummaryView {
  const canWrite = canManage(story);
  return { uuid: step.uuid, canWrite, text: canWrite ? step.system.summary : told, earlier: canWrite ? earlier : "" };
}

/** The GM's notes beside the scene or situation in play, with its people and assets folded beneath them. */
export interface StepNotesView extends Named {
  uuid: string;
  canEdit: boolean;
  notes: NotesPartView[];
  /** A line that the game adds to the notes. */
  hint: string;
  people: PeopleView;
  /** Those that the party holds, and then those that the notes name. */
  assets: AssetView[];
}

/** Gives the assets that a GM's text names, and that the party has yet to gain. */
export function assetsNamedIn(story: Story, html: string): AssetView[] {
  const text = parseHtml(html).textContent;
  return assetViews(story, "prepared").filter(({ name }) => isNamedIn(text, name));
}

export function stepNotesView(story: Story, step: Step, hint = ""): StepNotesView {
  return {
    ...idAndName(step),
    uuid: step.uuid,
    hint,
    canEdit: canManage(story),
    notes: notesPartViews(step, canManage(story)),
    people: peopleView(step, canManage(story)),
    assets: [...(heldAssetsView(story)?.assets ?? []), ...assetsNamedIn(story, step.system.notes)],
  };
}

export interface PremiseView {
  title: string;
  text: string;
}

/** The card that starts a story's first step has its premise. `number` is the step's. */
export const premiseView = (story: Story | undefined, number: number): PremiseView | null =>
  number === 1 && story?.visible && story.system.description.trim()
    ? { title: story.name, text: story.system.description }
    : null;

export interface ContentNoteView {
  contentNote: string;
}

/** The GM's material that belongs to the whole story. It follows the plan, on the Plan page. */
export interface PreparationView extends ContentNoteView {
  backdrop: BackdropView;
  editable: boolean;
  canManage: boolean;
  people: PeopleView;
  ready: ReadyCharactersView | null;
  assets: AssetView[];
  notes: RichText;
  /** Empty while the world has no roll tables. */
  ideaTables: { kind: IdeaKind; tables: (Named & { isPicked: boolean })[] }[];
}

export function preparationView(story: Story, editable: boolean): PreparationView {
  const tables = game.tables.contents.toSorted((a, b) => a.name.localeCompare(b.name));
  return {
    editable,
    canManage: canManage(story),
    contentNote: story.system.contentNote,
    backdrop: backdropView(story, canManage(story)),
    people: peopleView(story, canManage(story), peopleOfStory(story)),
    ready: readyCharactersView(story),
    assets: assetViews(story, "prepared", "held", "spent"),
    notes: richTextAt(story, "system.notes", { showSecrets: true }),
    ideaTables: (tables.length ? gameOfStory(story).ideaKinds : []).map((kind) => ({
      kind,
      tables: tables.map((table) => ({ id: idOf(table), name: table.name, isPicked: table === pickedTable(kind) })),
    })),
  };
}
