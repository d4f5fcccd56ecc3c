// Says in chat when the campaign is lost. Many kinds of change can cause that, a macro's included, so this watches the
// documents and not the operations.
import { hasValue, saveAndAnnounce } from "../../foundry/chat/announcements.ts";
import { findPosted, noticeMessage, noticeText } from "../../foundry/chat/post.ts";
import { LocalStore } from "../../foundry/data/local-store.ts";
import { runAndNotify } from "../../foundry/refusals.ts";
import { derivedId } from "../../rules/records.ts";
import { lastPlayedStory } from "../../story/models/current.ts";
import type { Campaign } from "../models/campaign.ts";
import { isAmong, unansweredWounds, type CountedWound } from "../models/defeat.ts";
import { enqueueStory } from "./queue.ts";

/** `event` stands for the wounds that lose the campaign. */
async function announceDefeat(campaign: Campaign, event: string, again: boolean): Promise<void> {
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

/** The keys of the wounds that were losing the campaign after the last change. */
let knownKeys: string[] = [];

/** The last defeat that was announced, by campaign. It is not announced again, even if chat has been cleared. */
const settled = new LocalStore<string>("defeat");

const eventOf = (wounds: CountedWound[]): string => derivedId(...wounds.map(({ owedKey }) => owedKey).sort());

async function announce(campaign: Campaign, wounds: CountedWound[], { again = false } = {}): Promise<void> {
  const event = eventOf(wounds);
  await announceDefeat(campaign, event, again);
  settled.set(campaign.uuid, event);
}

/** Every client follows the wounds, and the one whose user made the change announces it. */
function onChange(userId: unknown): void {
  const campaign = lastPlayedStory("campaign");
  const wounds = campaign ? unansweredWounds(campaign) : [];
  const hasNewWound = wounds.some((wound) => !isAmong(knownKeys, wound));
  knownKeys = wounds.map(({ key }) => key);
  if (!campaign || !hasNewWound || !userId) return;
  if (userId === game.user.id) void runAndNotify(() => announce(campaign, wounds, { again: true }));
  else settled.set(campaign.uuid, eventOf(wounds));
}

export async function watchForDefeat(): Promise<void> {
  const documentHooks = [
    "updateActor",
    "deleteActor",
    "createItem",
    "updateItem",
    "deleteItem",
    "createSetting",
    "updateSetting",
  ] as const;
  // The id of the acting user is the last argument of each.
  for (const hook of documentHooks) Hooks.on(hook, (...args: unknown[]) => onChange(args.at(-1)));
  onChange(null);
  // Whoever caused a defeat may have lost their connection before they could announce it.
  const campaign = lastPlayedStory("campaign");
  const wounds = campaign ? unansweredWounds(campaign) : [];
  if (campaign && wounds.length && settled.get(campaign.uuid) !== eventOf(wounds)) await announce(campaign, wounds);
}
