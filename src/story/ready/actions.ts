import type { Actions } from "../../foundry/applications/actions.ts";
import { openSheet } from "../../foundry/applications/open-sheet.ts";
import { offerPack } from "../models/offered-packs.ts";
import type { Story } from "../models/story.ts";
import { removeReadyCharacter } from "./operations.ts";

/** The action of parts/offered-packs.hbs. */
export const OFFERED_PACKS_ACTIONS: Actions = { offerPack: ({ id, value }) => offerPack(id, !!value) };

/** The actions of parts/ready-characters.hbs. */
export const readyActions = (story: Story): Actions => ({
  ...OFFERED_PACKS_ACTIONS,
  openReadyCharacter: ({ id }) => openSheet(game.actors.get(id)),
  removeReadyCharacter: ({ id }) => removeReadyCharacter(story, id),
});
