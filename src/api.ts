// What macros can rely on, as docs/api.md describes it. Each game's own calls are in its api.ts.
import { useTrait } from "./foundry/applications/hotbar.ts";
import { localizeErrors } from "./foundry/refusals.ts";
import { GAMES } from "./games.ts";
import { exportText, importText } from "./story/text/open.ts";

export const api = {
  ...Object.fromEntries(GAMES.map((definition) => [definition.id, definition.api])),
  useTrait,
  recap: localizeErrors(async () => (await import("./story/operations/recap.ts")).postRecap()),
  writeChronicle: localizeErrors(async () =>
    (await import("./story/sheets/open-chronicle.ts")).writeAndOpenChronicle(),
  ),
  importText: localizeErrors(importText),
  exportText: localizeErrors(exportText),
};
