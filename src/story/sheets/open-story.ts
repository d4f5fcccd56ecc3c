import { contentsOf } from "../../foundry/applications/actor-sheet.ts";
import { openSheet } from "../../foundry/applications/open-sheet.ts";
import type { Story } from "../models/story.ts";
import { StoryContents, type Page } from "./story-contents.ts";

/** Opens a story's sheet at a page. A module's sheet has no such pages, and is only opened. */
export async function openStoryPage(story: Story, page: Page): Promise<void> {
  const contents = await contentsOf(story);
  await (contents instanceof StoryContents ? contents.openPage(page) : openSheet(story));
}
