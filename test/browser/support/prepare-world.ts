import { chromium, type FullConfig } from "@playwright/test";
import { prepareWorld } from "./test-world.ts";

/** Runs once before the tests go to a licensed Foundry. Workers inherit the world's state through the environment. */
export default async function prepare({ projects }: FullConfig) {
  const browser = await chromium.launch(projects[0].use.launchOptions);
  try {
    process.env.FOUNDRY_WORLD = JSON.stringify(await prepareWorld(browser, process.env.FOUNDRY_URL));
  } finally {
    await browser.close();
  }
}
