import { asData, asText, type Data } from "../../shared/objects.ts";
import { ArrayField, BooleanField, NumberField, ObjectField, SchemaField, StringField } from "../data/fields.ts";
import type { Schema } from "../data/model.ts";
import { Hooks } from "../hooks.ts";
import { parse } from "../html.ts";
import { cleanHTML } from "../text/clean.ts";
import { Roll } from "../roll.ts";
import { game, requireGeneration, ui } from "../state.ts";
import { drawMessage } from "../ui/message.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { common, text, type User } from "./kinds.ts";
import { applyMode, applyVisibility } from "./visibility.ts";

class CleanedHTMLField extends StringField {
  protected override _cast(value: unknown): unknown {
    return cleanHTML(String(value));
  }
}

class UserField extends StringField {
  protected override _cast(value: unknown): unknown {
    return value instanceof Document ? value.id : String(value);
  }
}

class RollField extends StringField {
  protected override _cast(value: unknown): unknown {
    return typeof value === "string" ? value : JSON.stringify(value);
  }
  protected override _fault(value: unknown): string | false {
    return asData(JSON.parse(asText(value))).evaluated !== true && "must be an evaluated roll";
  }
}

export class ChatMessage extends Document {
  static override documentName = "ChatMessage";
  declare author: User | null;
  declare timestamp: number;
  declare content: string;
  declare flavor: string;
  declare speaker: { actor: string | null; alias?: string };
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];

  static override defineSchema(): Schema {
    return {
      ...common(),
      type: text("base"),
      system: new ObjectField(),
      style: new NumberField({ initial: 0 }),
      author: new UserField({ required: true, initial: () => game.userId }),
      timestamp: new NumberField({ initial: () => Date.now() }),
      flavor: new CleanedHTMLField({ required: true }),
      content: new CleanedHTMLField({ required: true }),
      speaker: new SchemaField({ scene: text(null), actor: text(null), token: text(null), alias: new StringField() }),
      whisper: new ArrayField(new UserField()),
      blind: new BooleanField(),
      rolls: new ArrayField(new RollField()),
      sound: text(null),
    };
  }

  static applyRollMode(data: Data, mode: string): Data {
    requireGeneration(13, "ChatMessage.applyRollMode");
    return applyMode(data, mode === "roll" ? undefined : asText(mode));
  }

  static applyMode(data: Data, mode?: string): Data {
    requireGeneration(14, "ChatMessage.applyMode");
    return applyMode(data, mode);
  }

  static getSpeaker({ actor = game.user.character, alias }: { actor?: Actor | null; alias?: string } = {}): Data {
    return { scene: null, actor: actor?.id ?? null, token: null, alias: alias ?? actor?.name ?? game.user.name };
  }

  static getSpeakerActor(speaker?: { actor: string | null }): Actor | null {
    return game.actors.get(speaker?.actor ?? "") ?? null;
  }

  static getWhisperRecipients(name: string): User[] {
    return game.users.filter((user) => (name.toUpperCase() === "GM" ? user.isGM : user.name === name));
  }

  override prepareDerivedData(): void {
    this.rolls = [this._source.rolls].flat().map((json) => Roll.fromJSON(asText(json)));
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get alias(): string {
    return this.speaker.alias || (this.speakerActor?.name ?? this.author?.name ?? "Unknown user");
  }

  get isAuthor(): boolean {
    return this._source.author === game.userId;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** Everyone sees that a private roll was made. GMs see only the whispers that name them. */
  override get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible(): boolean {
    if (!this.isRoll) return this.visible;
    return this.whisper.length === 0 || this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  /** The message's part of an exported log, which knows nothing of `system`. */
  export(): string {
    return `[${new Date(this.timestamp).toLocaleString()}] ${this.alias}\n${parse(this.content).textContent}`;
  }

  async renderHTML({ canDelete = game.user.isGM } = {}): Promise<HTMLElement> {
    const element = await drawMessage(this, canDelete);
    Hooks.callAll("renderChatMessageHTML", this, element, { message: this.toObject() });
    return element;
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (options.rollMode || options.messageMode) this.updateSource(applyVisibility({ whisper: this.whisper }, options));
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    void ui.chat.postOne(this, { notify: true });
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    void (this.visible ? ui.chat.updateMessage(this) : ui.chat.deleteMessage(this.id ?? ""));
    super._onUpdate(changed, options, userId);
  }

  override _onDelete(options: Data, userId: string): void {
    void ui.chat.deleteMessage(this.id ?? "");
    super._onDelete(options, userId);
  }
}
