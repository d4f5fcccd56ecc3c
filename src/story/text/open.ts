// The ways into the text format. Each fetches its code on first use, so that this file is all that starting up needs.
import type { Actions } from "../../foundry/applications/actions.ts";

export const openImportWindow = async (): Promise<void> => (await import("./import-window.ts")).openImportWindow();

export const importText = async (text: string): Promise<Actor.Implementation[]> =>
  (await import("./import-text.ts")).importText(text);

export const exportText = async (actor: Actor.Implementation): Promise<string> =>
  (await import("./export-text.ts")).exportText(actor);

export const textActions = (
  actor: Actor.Implementation,
): Record<"copyText" | "saveText", () => Promise<void>> & Actions => ({
  copyText: async () => (await import("./export-text.ts")).copyText(actor),
  saveText: async () => (await import("./export-text.ts")).saveText(actor),
});
