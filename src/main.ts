import "../styles/main.scss";
import { api } from "./api.ts";
import { onHotbarDrop, watchHotbarTraits } from "./foundry/applications/hotbar.ts";
import { createLiveRegion } from "./foundry/applications/live-region.ts";
import { renderShortcuts } from "./foundry/applications/sidebar.ts";
import { registerTemplates } from "./foundry/applications/templates.ts";
import { emptyOutbox } from "./foundry/chat/outbox.ts";
import { registerChat } from "./foundry/chat/chat-message.ts";
import { registerActorClass } from "./foundry/data/actor.ts";
import { watchDocuments } from "./foundry/data/changes.ts";
import { registerSettings } from "./foundry/data/settings.ts";
import { registerGames } from "./foundry/game.ts";
import { runAndNotify } from "./foundry/refusals.ts";
import { GAMES } from "./games.ts";
import { registerMap } from "./stage/map/register.ts";
import { registerStage, startStage } from "./stage/register.ts";
import { registerStory } from "./story/register.ts";
import { registerWelcome } from "./welcome/register.ts";
import { watchSessionZero } from "./welcome/session-zero/watch.ts";

Hooks.once("init", () => {
  registerTemplates();
  registerChat();
  registerGames(GAMES);
  registerStory(GAMES);
  registerStage(GAMES);
  registerWelcome();
  registerSettings({
    migrations: { default: [], config: false },
    local: { default: {}, config: false, scope: "client" },
  });
  registerActorClass();
  registerMap();
  watchDocuments();
  watchHotbarTraits();
  Object.assign(game.system, { api });
});

/** Only a GM has the tours and the welcome card, and so only a GM fetches them. */
async function welcomeGM(): Promise<void> {
  const [{ registerTours }, { welcomeOnce }] = await Promise.all([
    import("./welcome/tours.ts"),
    import("./welcome/first-steps.ts"),
  ]);
  registerTours(GAMES);
  await welcomeOnce();
}

Hooks.once("ready", () => {
  void runAndNotify(async () => {
    if (game.user.isGM) await (await import("./migrate.ts")).migrate();
    await emptyOutbox({ afterReload: true });
    for (const definition of GAMES) await definition.onReady?.();
  });

  const onSidebarRendered = (): void => {
    createLiveRegion(ui.sidebar.element);
    startStage();
    watchSessionZero();
    if (game.user.isGM) void runAndNotify(welcomeGM);
  };
  // Foundry calls `ready` without waiting for its interface to be drawn.
  if (ui.sidebar.rendered) onSidebarRendered();
  else Hooks.once("renderSidebar", onSidebarRendered);
});

Hooks.on("renderActorDirectory", (_directory, element) => renderShortcuts(element));
Hooks.on("hotbarDrop", (hotbar, data, slot) => hotbar.locked || onHotbarDrop(data, Number(slot)));
