import { type Actions } from "../../foundry/applications/actions.ts";
import { droppedDocument } from "../../foundry/applications/drops.ts";
import type { Step } from "../models/step.ts";
import type { Story } from "../models/story.ts";
import { setBackdrop, showBackdrop } from "../operations/backdrops.ts";

/** The actions of parts/backdrop.hbs. */
export const backdropActions = (holder: Story | Step): Actions => ({
  dropBackdrop: async ({ dropped }) => setBackdrop(holder, await droppedDocument(dropped)),
  showBackdrop: () => showBackdrop(holder.system.backdrop),
});
