import "../styles/main.scss";
import { api } from "./api.ts";
import { registerBook } from "./book/register.ts";
import { createLiveRegion } from "./foundry/applications/live-region.ts";
import { renderShortcuts } from "./foundry/applications/sidebar.ts";
import { registerTemplates } from "./foundry/applications/templates.ts";
import { emptyOutbox } from "./foundry/chat/announcements.ts";
import { registerChat } from "./foundry/chat/chat-message.ts";
import { registerActorClass } from "./foundry/data/actor.ts";
import { watchDocuments } from "./foundry/data/changes.ts";
import { registerSettings } from "./foundry/data/settings.ts";
import { migrateWorld } from "./foundry/migrations/migrate-world.ts";
import { runAndNotify } from "./foundry/refusals.ts";
import { GAMES } from "./games.ts";
import { OLD_TOKENS } from "./stage/old-tokens.ts";
import { pause } from "./stage/pause.ts";
import { registerStage, startStage } from "./stage/register.ts";
import { registerRelinking } from "./story/operations/relink.ts";
import { registerGames } from "./story/register.ts";
import { UUID_REDIRECTS } from "./story/rules/replaced-tables.ts";
import { registerText } from "./text/register.ts";

Hooks.once("init", () => {
  registerTemplates();
  registerChat();
  registerGames(GAMES);
  registerRelinking();
  registerText();
  registerBook();
  registerStage();
  registerSettings({
    migrations: { default: [], config: false },
    local: { default: {}, config: false, scope: "client" },
  });
  registerActorClass();
  watchDocuments();
  Object.assign(CONFIG.compendium.uuidRedirects, UUID_REDIRECTS);
  Object.assign(game.system, { api });
});

Hooks.once("ready", () => {
  void runAndNotify(async () => {
    if (game.user.isGM) await migrateWorld([...GAMES.flatMap(({ worldMigrations }) => worldMigrations), OLD_TOKENS]);
    await emptyOutbox({ afterReload: true });
    for (const definition of GAMES) await definition.onReady(pause);
  });

  const onSidebarRendered = (): void => {
    createLiveRegion(ui.sidebar.element);
    startStage();
  };
  // Foundry calls `ready` without waiting for its interface to be drawn.
  if (ui.sidebar.rendered) onSidebarRendered();
  else Hooks.once("renderSidebar", onSidebarRendered);
});

Hooks.on("renderActorDirectory", (_directory, element) => renderShortcuts(element));
