// The announcements that this browser has not seen posted. See announcements.ts.
import { LocalStore } from "../data/local-store.ts";
import type { Evidence } from "./announcements.ts";
import type { NewMessage } from "./post.ts";

export interface Announcement {
  message: NewMessage;
  evidence: Evidence;
  /** Whether the message is known not to have been posted. Otherwise only a reload can tell. */
  wasVetoed?: boolean;
}

export const outbox = new LocalStore<Announcement>("outbox");

/** The outbox is nearly always empty, and then nothing is fetched. */
export async function emptyOutbox(options: { afterReload?: boolean } = {}): Promise<void> {
  if (outbox.entries().length) await (await import("./announcements.ts")).finishAnnouncements(options);
}
