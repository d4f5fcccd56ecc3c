/**
 * Starts the game in Foundry's order: the system's code, init, i18nInit, the documents, setup, ready, the interface.
 */
import { asText } from "../shared/objects.ts";
import { COLLECTIONS, type Manifest, type Notice, type PackSummary, type Snapshot } from "../shared/protocol.ts";
import { Tours } from "./apps/tour.ts";
import { applyWrite } from "./documents/apply.ts";
import { Collection } from "./documents/collection.ts";
import { CompendiumCollection } from "./documents/compendium.ts";
import { Scenes } from "./documents/scene.ts";
import { readRedirects } from "./documents/uuid.ts";
import { Users, WorldCollection } from "./documents/world-collection.ts";
import { clipboard } from "./files.ts";
import { installGlobals } from "./globals.ts";
import { guarded, Hooks } from "./hooks.ts";
import { el } from "./html.ts";
import { Localization } from "./i18n.ts";
import { Settings } from "./settings.ts";
import { receiveSignal, systemSocket, togglePause } from "./signals.ts";
import { connect, listen } from "./socket.ts";
import { configOf, game, ui } from "./state.ts";
import { strict } from "./strict.ts";
import { listenForLinks } from "./text/listeners.ts";
import { HTMLProseMirrorElement } from "./text/prose-mirror.ts";
import { HTMLSecretBlockElement } from "./text/secret-block.ts";
import { ChatLog } from "./ui/chat-log.ts";
import { applyThemes, registerCoreSettings } from "./ui/core-settings.ts";
import { Keybindings } from "./ui/keybindings.ts";
import { addRegions, drawPlayers, fillRegions } from "./ui/layout.ts";
import { Notifications } from "./ui/notifications.ts";
import { Sidebar } from "./ui/sidebar.ts";

function addPack(summary: PackSummary): CompendiumCollection {
  const pack = new CompendiumCollection(summary);
  game.packs.set(summary.id, pack);
  return pack;
}

function loadDocuments({ documents, packs, active }: Snapshot): void {
  game.packs = new Collection();
  packs.forEach(addPack);
  game.collections = new Map();
  for (const [kind, name] of Object.entries(COLLECTIONS)) {
    const collection: WorldCollection = new (kind === "User" ? Users : kind === "Scene" ? Scenes : WorldCollection)(
      kind,
    );
    game.collections.set(kind, collection);
    Reflect.set(game, name, collection);
    for (const data of documents[kind] ?? []) {
      collection._admit(asText(data._id), () => new (configOf(kind).documentClass)(data, { unprepared: true }));
    }
  }
  for (const user of game.users) {
    user.active = active.includes(user.id ?? "");
    if (user.isSelf) game.user = user;
  }
  for (const collection of game.collections.values()) collection.forEach((each) => guarded(() => each.prepareData()));
}

function onNotice(notice: Notice): unknown {
  if (notice.notice === "presence") {
    const user = game.users.get(notice.userId);
    if (user) Hooks.callAll("userConnected", user, (user.active = notice.active));
    return drawPlayers();
  }
  if (notice.notice === "signal") return receiveSignal(notice.signal, notice.userId);
  if (notice.notice !== "changed") return undefined;
  const { change, userId } = notice;
  if ("kind" in change) return applyWrite(change, userId);
  if (change.action === "setting") return game.settings._receive(change.key, change.value, change.personal, userId);
  const result =
    change.action === "createPack"
      ? addPack({ id: `world.${change.metadata.name}`, metadata: change.metadata, index: [] })
      : game.packs.delete(change.pack);
  ui.sidebar._drawPacks();
  return result;
}

async function drawInterface(): Promise<void> {
  ui.sidebar._draw();
  fillRegions();
  document.querySelector("#masthead h1")?.append(`: ${game.user.name}`);
  document.title = `${game.user.name} · Practice table`;
  applyThemes();
  await ui.chat._draw();
  ui.sidebar.rendered = true;
  Hooks.callAll("renderSidebar", ui.sidebar, ui.sidebar.element);
}

export async function play(userId: string, loadSystem: (manifest: Manifest) => Promise<void>): Promise<void> {
  const snapshot = await connect(userId);
  Object.assign(game, {
    userId,
    release: strict("game.release", { generation: snapshot.generation }),
    world: strict("game.world", { id: snapshot.world, title: "Practice table" }),
    system: { ...snapshot.manifest },
    i18n: new Localization(),
    settings: new Settings(snapshot.settings),
    keybindings: new Keybindings(),
    tours: new Tours(),
    socket: systemSocket,
    paused: snapshot.paused,
    togglePause,
    clipboard,
  });
  addRegions();
  ui.notifications = new Notifications();
  document.body.append(
    el("aside", { "aria-label": "Notifications", "aria-live": "polite" }, ui.notifications._element),
  );
  installGlobals();
  window.customElements.define("prose-mirror", HTMLProseMirrorElement);
  window.customElements.define("secret-block", HTMLSecretBlockElement);
  listenForLinks(document.body);
  await loadSystem(snapshot.manifest);

  Hooks.callAll("init");
  registerCoreSettings();
  game.keybindings._listen();
  await game.i18n.initialize();
  Hooks.callAll("i18nInit");
  loadDocuments(snapshot);
  Hooks.callAll("setup");
  ui.chat = new ChatLog();
  ui.sidebar = new Sidebar();
  ui.hotbar = ui.sidebar._hotbar;
  readRedirects();
  game.ready = true;
  // Foundry starts to draw its interface before this hook, but does not wait for it.
  Hooks.callAll("ready");
  await drawInterface();
  listen(onNotice);
}
