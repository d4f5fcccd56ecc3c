import { hasValue, saveAndAnnounce } from "../../foundry/chat/announcements.ts";
import { findPosted, noticeMessage, noticeText } from "../../foundry/chat/post.ts";
import type { Campaign } from "../models/campaign.ts";
import { unansweredWounds } from "../models/defeat.ts";
import { enqueueStory } from "./queue.ts";

/** `event` stands for the wounds that lose the campaign. */
export async function announceDefeat(campaign: Campaign, event: string, again: boolean): Promise<void> {
  const notice = noticeText("doom", {});
  let count = 0;
  // The same wounds can lose the campaign a second time, after a correction has saved it.
  while (again && findPosted(noticeMessage("oubliettes", notice, [event, count]))) count++;
  // It waits in the queue, so that it follows the line about whatever caused it.
  await enqueueStory(() =>
    saveAndAnnounce(
      async () => unansweredWounds(campaign).length > 0,
      hasValue(campaign, "ending", ""),
      noticeMessage("oubliettes", notice, [event, count]),
    ),
  );
}
