// The classes that Foundry registers. Worlds store their names.
import { BaseActorSheet, type ActorContentsClass } from "../../foundry/applications/actor-sheet.ts";
import { BaseItemSheet, type ItemContentsClass } from "../../foundry/applications/item-sheet.ts";
import { singlePart, windowOptions } from "../../foundry/applications/live-application.ts";

export class SurvivorSheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS = windowOptions({ width: 520, height: 680 });

  static override PARTS = singlePart("lethe/survivor");

  protected override async loadContents(): Promise<ActorContentsClass> {
    return (await import("./survivor-contents.ts")).SurvivorContents;
  }
}

export class JourneySheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS = windowOptions({ width: 620, height: 700 });

  static override PARTS = singlePart("lethe/journey");

  protected override async loadContents(): Promise<ActorContentsClass> {
    return (await import("./journey-contents.ts")).JourneyContents;
  }
}

export class SituationSheet extends BaseItemSheet {
  static override DEFAULT_OPTIONS = windowOptions({ width: 560, height: 640 });

  static override PARTS = singlePart("lethe/situation");

  protected override async loadContents(): Promise<ItemContentsClass> {
    return (await import("./situation-contents.ts")).SituationContents;
  }
}
