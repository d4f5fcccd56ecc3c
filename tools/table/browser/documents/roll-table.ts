/** Roll tables. Ranges decide what is rolled, and weights matter only to `normalize`. */
import { asText, type Data } from "../../shared/objects.ts";
import { ArrayField, BooleanField } from "../data/fields.ts";
import type { Schema } from "../data/model.ts";
import { el, escapeHTML, parse } from "../html.ts";
import { Roll } from "../roll.ts";
import { CONFIG, ui } from "../state.ts";
import { ChatMessage } from "./chat-message.ts";
import type { Collection } from "./collection.ts";
import { Document } from "./document.ts";
import { common, documents, listed, number, text } from "./kinds.ts";
import { fromUuid } from "./uuid.ts";
import { applyVisibility } from "./visibility.ts";

interface RollOptions {
  roll?: Roll | undefined;
  recursive?: boolean | undefined;
  _depth?: number;
}

interface Draw {
  roll: Roll;
  results: TableResult[];
}

const MOST_DEPTH = 5;
const MOST_TRIES = 10_000;

export class TableResult extends Document {
  static override documentName = "TableResult";
  declare description: string;
  declare documentUuid: string | null;
  declare drawn: boolean;
  declare range: [number, number];
  declare type: string;
  declare weight: number;

  static override defineSchema(): Schema {
    const range = new ArrayField(number(null), { min: 2, max: 2 });
    const shown = { name: text(), description: text(), img: text(null), documentUuid: text(null) };
    return { ...common(), ...shown, type: text("text"), weight: number(1), range, drawn: new BooleanField() };
  }

  /** The name, which is plain and may be blank, and then the description. It is not yet enriched. */
  get _html(): string {
    const name = escapeHTML(this.name);
    const title = this.documentUuid ? `@UUID[${escapeHTML(this.documentUuid)}]${name && `{${name}}`}` : name;
    return `${title && `<strong>${title}</strong>`}<div>${this.description}</div>`;
  }

  _covers(total: number): boolean {
    return total >= this.range[0] && total <= this.range[1];
  }
}

export class RollTable extends Document {
  static override documentName = "RollTable";
  declare description: string;
  declare displayRoll: boolean;
  declare formula: string;
  declare replacement: boolean;
  declare results: Collection<TableResult>;

  static override defineSchema(): Schema {
    const img = text("icons/svg/d20-grey.svg");
    const [replacement, displayRoll] = [new BooleanField({ initial: true }), new BooleanField({ initial: true })];
    return { ...listed(), img, description: text(), formula: text(), replacement, displayRoll, results: documents() };
  }

  getResultsForRoll(total: number): TableResult[] {
    return this.results.filter((result) => !result.drawn && result._covers(total));
  }

  /** This is a write, so it fails in a locked compendium and for a user who does not own the table. */
  normalize(): Promise<Document | undefined> {
    let faces = 0;
    const results = this.results.map(({ id, weight }) => ({ _id: id, range: [faces + 1, (faces += weight)] }));
    return this.update({ results, formula: `1d${Math.max(1, faces)}` });
  }

  resetResults(): Promise<Document[]> {
    const changes = this.results.map(({ id }) => ({ _id: id, drawn: false }));
    return this.updateEmbeddedDocuments("TableResult", changes, { diff: false });
  }

  /** A roll that is given lends only its formula. Nothing is marked as drawn, and nothing is posted. */
  async roll({ roll: given, recursive = true, _depth = 0 }: RollOptions = {}): Promise<Draw> {
    if (_depth > MOST_DEPTH) throw new Error(`The table "${this.name}" leads through too many other tables.`);
    if (!this.formula) await this.normalize();
    const { roll, results } = await this.#rollOnce(given?.formula ?? this.formula);
    const found: TableResult[] = [];
    for (const result of results) {
      const inner = recursive && result.type === "document" && (await fromUuid(result.documentUuid));
      found.push(...(inner instanceof RollTable ? (await inner.roll({ _depth: _depth + 1 })).results : [result]));
    }
    return { roll, results: found };
  }

  /** A drawn result is rolled again. A total that no range covers gives nothing. */
  async #rollOnce(formula: string): Promise<Draw> {
    const tries = this.results.some(({ drawn }) => !drawn) ? MOST_TRIES : 0;
    for (let tried = 0; tried < tries; tried++) {
      const roll = await Roll.create(formula).evaluate();
      const total = roll.total ?? 0;
      const results = this.getResultsForRoll(total);
      if (results.length > 0 || !this.results.some((result) => result._covers(total))) return { roll, results };
    }
    ui.notifications.warn(`${escapeHTML(this.name)} has no results left to draw.`);
    return { roll: Roll.create(formula), results: [] };
  }

  /** A table in a compendium never marks a result as drawn. */
  async draw(options: RollOptions & Data & { results?: TableResult[] } = {}): Promise<Partial<Draw>> {
    const { roll, results } = options.results?.length
      ? { roll: options.roll, results: options.results }
      : await this.roll(options);
    const draw = { ...(roll && { roll }), results };
    if (results.length === 0) return draw;
    if (!this.replacement && !this.pack) {
      const changes = results.filter(({ parent }) => parent === this).map(({ id }) => ({ _id: id, drawn: true }));
      await this.updateEmbeddedDocuments("TableResult", changes);
    }
    if (options.displayChat !== false) await this.#post(results, this.displayRoll ? roll : undefined, options);
    return draw;
  }

  async #post(results: TableResult[], roll: Roll | undefined, options: Data): Promise<void> {
    const list = el("ul", { class: "table-results" }, ...results.map(({ _html }) => el("li", {}, parse(_html))));
    const data = {
      speaker: ChatMessage.getSpeaker(),
      flavor: `Draws from ${escapeHTML(this.name)}`,
      content: el("div", { class: "table-draw" }, parse((await roll?.render()) ?? ""), list).outerHTML,
      flags: { core: { RollTable: asText(this.id) } },
      ...(roll && { rolls: [roll], sound: CONFIG.sounds.dice }),
    };
    await ChatMessage.create(applyVisibility(data, options));
  }
}
