/** The globals that hold the table's state. `play.ts` fills them in the order in which Foundry does. */
import type { Data } from "../shared/objects.ts";
import type { Generation, Manifest } from "../shared/protocol.ts";
import type { Tours } from "./apps/tour.ts";
import type { TypeDataModel } from "./data/model.ts";
import type { Actor } from "./documents/actor.ts";
import type { ChatMessage } from "./documents/chat-message.ts";
import type { Collection } from "./documents/collection.ts";
import type { CompendiumCollection } from "./documents/compendium.ts";
import type { Document } from "./documents/document.ts";
import type { Macro, User } from "./documents/kinds.ts";
import type { Scenes } from "./documents/scene.ts";
import type { Users, WorldCollection } from "./documents/world-collection.ts";
import type { Localization } from "./i18n.ts";
import type { ChatLog } from "./ui/chat-log.ts";
import type { Keybindings } from "./ui/keybindings.ts";
import type { Notifications } from "./ui/notifications.ts";
import type { Sidebar } from "./ui/sidebar.ts";
import type { Roll } from "./roll.ts";
import type { Settings } from "./settings.ts";
import type { togglePause } from "./signals.ts";
import { strict } from "./strict.ts";

interface Game {
  ready: boolean;
  paused: boolean;
  togglePause: typeof togglePause;
  userId: string;
  release: { generation: Generation };
  world: { id: string };
  system: Manifest;
  i18n: Localization;
  settings: Settings;
  keybindings: Keybindings;
  tours: Tours;
  user: User;
  users: Users;
  actors: WorldCollection<Actor>;
  scenes: Scenes;
  macros: WorldCollection<Macro>;
  messages: WorldCollection<ChatMessage>;
  collections: Map<string, WorldCollection>;
  packs: Collection<CompendiumCollection>;
}

interface UI {
  chat: ChatLog;
  notifications: Notifications;
  sidebar: Sidebar;
  hotbar: Sidebar["_hotbar"];
}

export interface KindConfig {
  documentClass: typeof Document;
  /** Only a kind that a system can give types has these. */
  dataModels: Record<string, typeof TypeDataModel>;
}

/** The casts promise members that start-up adds. Reading one too early throws. */
const early: Data = { ready: false, dice3d: undefined };
export const game = strict("game", early as unknown as Game);
export const ui = strict("ui", {} as UI);

const rolls: (typeof Roll)[] = [];
const statusEffects: Data[] = [];
const uuidRedirects: Record<string, string> = {};
export const CONFIG = strict("CONFIG", {
  statusEffects,
  specialStatusEffects: { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind" },
  compendium: strict("CONFIG.compendium", { uuidRedirects }),
  Combat: strict("CONFIG.Combat", { initiative: { formula: null, decimals: 2 } }),
  Dice: strict("CONFIG.Dice", { rolls, randomUniform: Math.random }),
  sounds: strict("CONFIG.sounds", { dice: "sounds/dice.wav", notification: "sounds/notify.wav" }),
});

// `globals.ts` adds an entry for each kind of document.
export const configOf = (kind: string): KindConfig => Reflect.get(CONFIG, kind) as KindConfig;

export function requireGeneration(generation: Generation, name: string): void {
  if (game.release.generation !== generation) throw new Error(`${name} belongs to Foundry ${generation}.`);
}
