// What macros can rely on, as docs/api.md describes it. Each game's own calls are in its api.ts.
import { localizeErrors } from "./foundry/refusals.ts";
import { GAMES } from "./games.ts";
import { useTrait } from "./stage/hotbar/hotbar.ts";
import { loadText } from "./story/load-late.ts";
import { postRecap } from "./story/operations/recap.ts";
import { writeAndOpenChronicle } from "./story/sheets/open-chronicle.ts";

export const api = {
  ...Object.fromEntries(GAMES.map((definition) => [definition.id, definition.api])),
  useTrait,
  recap: localizeErrors(() => postRecap()),
  writeChronicle: localizeErrors(writeAndOpenChronicle),
  importText: localizeErrors(async (text: string) => (await loadText()).importText(text)),
  exportText: localizeErrors(async (actor: unknown) => (await loadText()).exportText(actor)),
  importPack: localizeErrors(async (file: unknown) => (await loadText()).importPack(file)),
  exportPack: localizeErrors(async (source: unknown, cover?: object) => (await loadText()).exportPack(source, cover)),
};
