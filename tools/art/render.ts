// npm run art [-- NAME...]: renders each drawing in art/backdrops to the WebP pictures that are kept beside it.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { findBrowser } from "../browser/find.ts";
import { ROOT } from "../project.ts";
import { reporting } from "../report.ts";

const FOLDER = join(ROOT, "art/backdrops");

/** The thumbnail has the size of those that Foundry makes for a Scene. */
const SIZES = [
  { suffix: "", width: 1920, height: 1080 },
  { suffix: "-thumb", width: 300, height: 100 },
];

const QUALITY = 82;

await reporting(async () => {
  const all = readdirSync(FOLDER).flatMap((file) => /^(.+)\.svg$/.exec(file)?.[1] ?? []);
  const names = process.argv.length > 2 ? process.argv.slice(2) : all;
  const executablePath = findBrowser();
  const browser = await chromium.launch(executablePath ? { executablePath } : {});
  try {
    const page = await browser.newPage();
    const session = await page.context().newCDPSession(page);
    for (const name of names) {
      const drawing = readFileSync(join(FOLDER, `${name}.svg`)).toString("base64");
      const style = "position:fixed;inset:0;width:100%;height:100%;object-fit:cover";
      await page.setContent(`<img style="${style}" src="data:image/svg+xml;base64,${drawing}">`);
      for (const { suffix, width, height } of SIZES) {
        await page.setViewportSize({ width, height });
        const { data } = await session.send("Page.captureScreenshot", { format: "webp", quality: QUALITY });
        writeFileSync(join(FOLDER, `${name}${suffix}.webp`), data, "base64");
      }
    }
  } finally {
    await browser.close();
  }
});
