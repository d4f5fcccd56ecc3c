// What `loadText` gives.
export { copyText, exportText, saveText } from "./export-text.ts";
export { fillCharacter, fillIfCharacter, readCharacter } from "./fill-character.ts";
export { importText } from "./import-text.ts";
export { openImportWindow } from "./import-window.ts";
export { exportPack, savePack } from "./pack/export-pack.ts";
export { importPack } from "./pack/import-pack.ts";
