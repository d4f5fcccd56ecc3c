import { bindActions, type ActionEvent, type Actions, type ActionsOn } from "../../foundry/applications/actions.ts";
import { confirm } from "../../foundry/applications/dialogs.ts";
import { localize } from "../../foundry/i18n.ts";
import { refuse } from "../../rules/refusal.ts";
import type { Step } from "../models/step.ts";
import type { Story } from "../models/story.ts";
import { showPassage, takeBackPassage } from "../operations/passages.ts";

export function enlargePicture({ value: src }: ActionEvent): Promise<unknown> {
  const popout = new foundry.applications.apps.ImagePopout({ src, window: { title: localize("Passage.picture") } });
  return popout.render({ force: true });
}

/** The actions of the passages in parts/step-notes.hbs and parts/story-page.hbs. */
export function passageActions(story: Story): Actions {
  const onStep: ActionsOn<Step> = {
    // With one action for both, the button keeps the focus when it changes.
    setPassageShown: (step, { id, value }) => (value ? showPassage(story, step, id) : takeBackPassage(step, id)),
    // The Story page asks first, because a passage of an earlier step cannot be shown again.
    removePassage: async (step, { id }) => {
      if (await confirm(localize("Passage.takeBack"), localize("Passage.takeBackQuestion")))
        await takeBackPassage(step, id);
    },
  };
  const findStep = ({ uuid }: ActionEvent): Step =>
    story.system.playedSteps.find((step) => step.uuid === uuid) ?? refuse("movedOn");
  return { ...bindActions(onStep, findStep), enlargePicture };
}
