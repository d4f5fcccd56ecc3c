// The classes that Foundry registers. Worlds store their names.
import { BaseActorSheet, type ActorContentsClass } from "../../foundry/applications/actor-sheet.ts";
import { singlePart, windowOptions } from "../../foundry/applications/live-application.ts";

export class PersonSheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS = windowOptions({ width: 480, height: "auto" });

  static override PARTS = singlePart("story/person");

  protected override async loadContents(): Promise<ActorContentsClass> {
    return (await import("./person-contents.ts")).PersonContents;
  }
}
