// The classes that Foundry registers. Worlds store their names.
import { BaseActorSheet, type ActorContentsClass } from "../../foundry/applications/actor-sheet.ts";
import { BaseItemSheet, type ItemContentsClass } from "../../foundry/applications/item-sheet.ts";
import { singlePart, windowOptions } from "../../foundry/applications/live-application.ts";

export class DelverSheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS = windowOptions({ width: 540, height: 660 });

  static override PARTS = singlePart("oubliettes/delver");

  protected override async loadContents(): Promise<ActorContentsClass> {
    return (await import("./delver-contents.ts")).DelverContents;
  }
}

export class CampaignTracker extends BaseActorSheet {
  static override DEFAULT_OPTIONS = windowOptions({ width: 640, height: 680 });

  static override PARTS = singlePart("oubliettes/tracker");

  protected override async loadContents(): Promise<ActorContentsClass> {
    return (await import("./tracker-contents.ts")).TrackerContents;
  }
}

export class SceneSheet extends BaseItemSheet {
  static override DEFAULT_OPTIONS = windowOptions({ width: 560, height: 640 });

  static override PARTS = singlePart("oubliettes/scene");

  protected override async loadContents(): Promise<ItemContentsClass> {
    return (await import("./scene-contents.ts")).SceneContents;
  }
}
