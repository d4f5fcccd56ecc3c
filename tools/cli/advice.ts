// Turns the file system's errors into what the user can do about them.
import { messageOf } from "../report.ts";

const CLOSE_FOUNDRY = "If Foundry is running, close it and try again.";
const RUN_AS_OWNER = "Run the command as the user who runs Foundry, or give yourself that permission.";

/** What is wrong with the path, and what to do, by the error's code. */
const ADVICE: Record<string, [fault: string, remedy: string]> = {
  EACCES: ["you lack permission to use", RUN_AS_OWNER],
  // Windows gives this code for a folder in use, too.
  EPERM: ["you may not change", `${CLOSE_FOUNDRY} If not, run the command as the user who runs Foundry.`],
  EBUSY: ["another program is using", CLOSE_FOUNDRY],
  EROFS: ["a read-only disk holds", "Make it writable, or give --data another folder."],
  ENOSPC: ["the disk has no room for", "Free some space and try again."],
  EDQUOT: ["your disk quota has no room for", "Free some space and try again."],
  EEXIST: ["a file stands in place of the folder", "Move that file away and try again."],
  ENOTDIR: ["a file stands in place of a folder on the way to", "Move that file away and try again."],
  ENOENT: [
    "there is nothing at",
    "Mend any broken link on that path. If it is part of this command, install that again.",
  ],
};

export function explain(error: unknown): string {
  if (!(error instanceof Error && "code" in error && "path" in error)) return messageOf(error);
  const [fault, remedy] = ADVICE[String(error.code)] ?? [];
  return fault ? `${fault} ${String(error.path)}.\n${remedy}` : `${error.message}\n${CLOSE_FOUNDRY}`;
}

export const notInstalled = (cause: unknown): Error => new Error(`Nothing was installed: ${explain(cause)}`, { cause });
