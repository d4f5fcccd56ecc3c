import { localize } from "../../foundry/i18n.ts";
import type { SceneLog } from "../models/scene.ts";

export function woundLine({ who: name, name: wound, isScar: scar }: SceneLog["wounds"][string]): string {
  return wound
    ? localize(scar ? "Notice.scarred" : "Notice.suspended", { name, wound })
    : localize("Story.wounded", { name });
}
