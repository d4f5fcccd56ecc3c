import { asData, asText, type Data } from "../../shared/objects.ts";
import { LEVELS } from "../../shared/rights.ts";
import { Document } from "../documents/document.ts";
import { fromUuid } from "../documents/uuid.ts";
import { Hooks } from "../hooks.ts";
import { escapeHTML } from "../html.ts";
import { typeLabel } from "../i18n.ts";
import { game, ui } from "../state.ts";
import { Application } from "./application.ts";
import { formData } from "./dialog.ts";
import { getDragEventData, setDragData } from "./drag.ts";
import type { HeaderControl } from "./frame.ts";

/** The server reaches only one level down, so the effect goes in by an update, which suits an actor's item too. */
async function addEffect(target: Document, effect: Document): Promise<Document | null> {
  if (!target.isOwner || effect.parent === target) return null;
  await target.update({ effects: [effect.toObject()] });
  return effect;
}

export class DocumentSheetV2 extends Application {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: LEVELS.LIMITED,
    editPermission: LEVELS.OWNER,
  };
  declare readonly options: Application["options"] & {
    document: Document;
    viewPermission: number;
    editPermission: number;
  };

  override _initializeApplicationOptions(given: Data): Data {
    if (!(given.document instanceof Document)) throw new Error(`${this.constructor.name} needs a document.`);
    const uniqueId = `${this.constructor.name}-${given.document.uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(given), uniqueId };
  }

  get document(): Document {
    return this.options.document;
  }

  override get title(): string {
    const { documentName, name, _source } = this.document;
    return `${"system" in _source ? typeLabel(documentName, asText(_source.type)) : documentName}: ${name}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }

  get isEditable(): boolean {
    if (game.packs.get(this.document.pack ?? "")?.locked) return false;
    return this.document.testUserPermission(game.user, this.options.editPermission);
  }

  override _canRender(_options: Data): boolean {
    if (!this.isVisible) ui.notifications.warn(`You may not view this ${escapeHTML(this.document.documentName)}.`);
    return this.isVisible;
  }

  override _configureRenderOptions(options: Data): void {
    super._configureRenderOptions(options);
    const changed = asData(options.renderData);
    if ("name" in changed || "==name" in changed) options.window = { title: this.title };
  }

  override *_headerControlButtons(): Generator<HeaderControl> {
    for (const control of super._headerControlButtons()) {
      if (this.document.testUserPermission(game.user, control.ownership ?? LEVELS.NONE)) yield control;
    }
  }

  override _prepareContext(_options: Data): Promise<Data> {
    const { document, isEditable: editable, id: rootId } = this;
    return Promise.resolve({ document, source: document._source, editable, user: game.user, rootId });
  }

  override async _onFirstRender(context: Data, options: Data): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  override async _onRender(context: Data, options: Data): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  override _onClose(_options: Data): void {
    delete this.document.apps[this.id];
  }

  /** Buttons are form controls too. */
  _toggleDisabled(disabled: boolean): void {
    const controls =
      (this.window.content ?? this.element)?.querySelectorAll(
        "button, fieldset, input, prose-mirror, select, textarea",
      ) ?? [];
    for (const control of controls) control.toggleAttribute("disabled", disabled);
  }

  /** A submit, which Enter in an input can cause, writes every named control. */
  override _onSubmitForm(_event: SubmitEvent): unknown {
    return this.isEditable && this.element instanceof HTMLFormElement && this.document.update(formData(this.element));
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 480 } };

  get item(): Document {
    return this.document;
  }

  get actor(): Document | null {
    return this.document.parent;
  }

  /** An item's sheet takes drops only on 14, and only of effects. */
  override async _onRender(context: Data, options: Data): Promise<void> {
    await super._onRender(context, options);
    const { element } = this;
    if (!element || game.release.generation < 14) return;
    element.ondragover = this.isEditable ? (event) => event.preventDefault() : null;
    element.ondrop = async (event) => {
      event.preventDefault();
      const dropped = await fromUuid(asText(getDragEventData(event).uuid));
      if (this.isEditable && dropped?.documentName === "ActiveEffect") await this._onDropActiveEffect(event, dropped);
    };
  }

  _onDropActiveEffect(_event: DragEvent, effect: Document): Promise<Document | null> {
    return addEffect(this.item, effect);
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };

  get actor(): Document {
    return this.document;
  }

  override async _onRender(context: Data, options: Data): Promise<void> {
    await super._onRender(context, options);
    const { element } = this;
    if (!element) return;
    for (const row of element.querySelectorAll<HTMLElement>(".draggable")) {
      row.draggable = this._canDragStart(".draggable");
      row.ondragstart = row.draggable ? (event) => this._onDragStart(event) : null;
    }
    const accepts = this._canDragDrop("");
    element.ondragover = accepts ? (event) => event.preventDefault() : null;
    element.ondrop = (event) => {
      event.preventDefault();
      if (accepts) void this._onDrop(event);
    };
  }

  _canDragStart(_selector: string): boolean {
    return this.isEditable;
  }

  _canDragDrop(_selector: string): boolean {
    return this.isEditable;
  }

  _onDragStart(event: DragEvent): void {
    const row = event.currentTarget;
    const item = row instanceof HTMLElement && this.actor._children.get(row.dataset.itemId ?? "");
    if (item) setDragData(event, item.toDragData());
  }

  async _onDrop(event: DragEvent): Promise<void> {
    const data = getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return;
    const dropped = await fromUuid(asText(data.uuid));
    if (dropped?.documentName === "Item") await this._onDropItem(event, dropped);
    if (dropped?.documentName === "Actor") await this._onDropActor(event, dropped);
    if (dropped?.documentName === "Folder") await this._onDropFolder(event, dropped);
    if (dropped?.documentName === "ActiveEffect") await this._onDropActiveEffect(event, dropped);
  }

  /** Copies any item in. Foundry sorts the actor's own items instead, which the table leaves as they are. */
  async _onDropItem(_event: DragEvent, item: Document): Promise<Document | null> {
    if (!this.actor.isOwner) return null;
    if (item.parent === this.actor) return item;
    const keepId = !this.actor._children.has(item.id ?? "");
    return (await this.actor.createEmbeddedDocuments("Item", [item.toObject()], { keepId }))[0] ?? null;
  }

  _onDropActiveEffect(_event: DragEvent, effect: Document): Promise<Document | null> {
    return addEffect(this.actor, effect);
  }

  _onDropFolder(_event: DragEvent, _folder: Document): Promise<Document | null> {
    return Promise.resolve(null);
  }

  _onDropActor(_event: DragEvent, _actor: Document): Promise<Document | null> {
    return Promise.resolve(null);
  }
}
