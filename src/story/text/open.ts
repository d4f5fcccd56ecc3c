// The ways into the text format. Each fetches its code on first use, so that this file is all that starting up needs.
import type { Actions } from "../../foundry/applications/actions.ts";
import { onFirstUse } from "../../foundry/on-first-use.ts";

export const { openImportWindow } = onFirstUse(() => import("./import-window.ts"), "openImportWindow");

export const { importText } = onFirstUse(() => import("./import-text.ts"), "importText");

export const { exportText, copyText, saveText } = onFirstUse(
  () => import("./export-text.ts"),
  "exportText",
  "copyText",
  "saveText",
);

export const textActions = (
  actor: Actor.Implementation,
): Record<"copyText" | "saveText", () => Promise<void>> & Actions => ({
  copyText: () => copyText(actor),
  saveText: () => saveText(actor),
});
