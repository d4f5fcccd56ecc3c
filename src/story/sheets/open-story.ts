import { openSheet } from "../../foundry/applications/open-sheet.ts";
import type { Story } from "../models/story.ts";
import { StorySheet, type Page } from "./story-sheet.ts";

/** Opens a story's sheet at a page. A module's sheet has no such pages, and is only opened. */
export function openStoryPage(story: Story, page: Page): Promise<void> {
  const { sheet } = story;
  return sheet instanceof StorySheet ? sheet.openPage(page) : openSheet(story);
}
