/** Everything that a system can reach. What is not named here does not exist. */
import Handlebars from "handlebars";
import { deepClone, expandObject, getProperty, mergeObject, randomID } from "../shared/objects.ts";
import { TYPED } from "../shared/protocol.ts";
import { Application, instances } from "./apps/application.ts";
import { detached } from "./apps/detached.ts";
import { DialogV2 } from "./apps/dialog.ts";
import { getDragEventData } from "./apps/drag.ts";
import { FilePicker } from "./apps/file-picker.ts";
import { HandlebarsApplicationMixin } from "./apps/handlebars-application.ts";
import { ImagePopout } from "./apps/image-popout.ts";
import { DocumentSheetConfig } from "./apps/sheet-registry.ts";
import { ActorSheetV2, DocumentSheetV2, ItemSheetV2 } from "./apps/sheets.ts";
import { Tour } from "./apps/tour.ts";
import { CONST, CONST_14 } from "./constants.ts";
import * as fields from "./data/fields.ts";
import { TypeDataModel } from "./data/model.ts";
import { ForcedDeletion, ForcedReplacement } from "./data/operators.ts";
import { Actor } from "./documents/actor.ts";
import { ChatMessage } from "./documents/chat-message.ts";
import { CompendiumCollection } from "./documents/compendium.ts";
import { Document } from "./documents/document.ts";
import { ActiveEffect } from "./documents/effect.ts";
import { Adventure, Folder, Item, JournalEntry, JournalEntryPage, Macro, User } from "./documents/kinds.ts";
import { RollTable, TableResult } from "./documents/roll-table.ts";
import { Level, Scene, TokenDocument } from "./documents/scene.ts";
import { fromUuid, fromUuidSync } from "./documents/uuid.ts";
import { getRoute, saveDataToFile, slugify } from "./files.ts";
import { Hooks } from "./hooks.ts";
import { escapeHTML } from "./html.ts";
import { Die, Roll } from "./roll.ts";
import { CONFIG, configOf, game, ui } from "./state.ts";
import { installStatusEffects } from "./statuses.ts";
import { strict } from "./strict.ts";
import { getTemplate, loadTemplates, renderTemplate } from "./templates.ts";
import { cleanHTML } from "./text/clean.ts";
import { enrichHTML } from "./text/enrich.ts";
import { EditWindow } from "./ui/edit-window.ts";
import { JournalEntrySheet } from "./ui/journal-sheet.ts";
import { ChatPopout } from "./ui/message.ts";
import { Reader } from "./ui/reader.ts";
import { RollTableSheet } from "./ui/roll-table-sheet.ts";

/** Makes a tree of plain objects strict at every level. */
function namespace(name: string, members: object): object {
  const entries = Object.entries(members).map(([key, value]: [string, unknown]) => {
    const isBranch = typeof value === "object" && value?.constructor === Object;
    return [key, isBranch ? namespace(`${name}.${key}`, value) : value] as const;
  });
  return strict(name, Object.fromEntries(entries));
}

export function installGlobals(): void {
  const is14 = game.release.generation === 14;
  const documents = {
    ActiveEffect,
    Actor,
    Adventure,
    ChatMessage,
    Folder,
    Item,
    JournalEntry,
    JournalEntryPage,
    Macro,
    RollTable,
    Scene,
    TableResult,
    TokenDocument,
    User,
    ...(is14 && { Level }),
  };
  for (const documentClass of Object.values(documents)) {
    const kind = documentClass.documentName;
    const forTypes = TYPED.includes(kind) && { dataModels: {}, typeLabels: {} };
    Reflect.set(CONFIG, kind, strict(`CONFIG.${kind}`, { documentClass, ...forTypes }));
  }
  Object.assign(configOf("Actor"), { trackableAttributes: {} });
  installStatusEffects();
  for (const kind of [Adventure, Macro, Scene]) DocumentSheetConfig.registerSheet(kind, "core", Reader);
  for (const kind of [JournalEntryPage, TableResult]) DocumentSheetConfig.registerSheet(kind, "core", EditWindow);
  DocumentSheetConfig.registerSheet(JournalEntry, "core", JournalEntrySheet);
  DocumentSheetConfig.registerSheet(RollTable, "core", RollTableSheet);

  const constants = { ...CONST, ...(is14 && CONST_14) };
  const operators = is14 ? { operators: { ForcedDeletion, ForcedReplacement } } : {};
  const foundry = {
    CONST: constants,
    abstract: { Document, TypeDataModel },
    applications: {
      instances,
      ...(is14 && { detached }),
      api: { ApplicationV2: Application, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
      apps: { DocumentSheetConfig, FilePicker, ImagePopout },
      handlebars: { getTemplate, loadTemplates, renderTemplate },
      sheets: { ActorSheetV2, ItemSheetV2 },
      sidebar: { apps: { ChatPopout } },
      ux: { TextEditor: { implementation: { enrichHTML, getDragEventData } } },
    },
    data: { fields: { ...fields }, ...operators },
    dice: { Roll, terms: { Die } },
    documents: { ...documents, collections: { CompendiumCollection } },
    nue: { Tour },
    utils: {
      cleanHTML,
      deepClone,
      escapeHTML,
      expandObject,
      fromUuid,
      fromUuidSync,
      getProperty,
      getRoute,
      mergeObject,
      randomID,

      saveDataToFile,
    },
  };
  Object.assign(globalThis, documents, { game, ui, CONFIG, Hooks, Handlebars, Roll, fromUuid, fromUuidSync });
  Object.assign(globalThis, { foundry: namespace("foundry", foundry), CONST: namespace("CONST", constants) });
  // The active Scene is only a picture here, which is never waited for.
  Object.assign(globalThis, { canvas: strict("canvas", { loading: false }) });
  Object.defineProperty(String.prototype, "slugify", { value: slugify, configurable: true });
}
