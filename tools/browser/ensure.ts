// Gets a browser for the tests if the machine has none, or fails: browser tests are never left out.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { reporting } from "../report.ts";
import { findBrowser } from "./find.ts";

// Not Ubuntu, whose chromium package only points at a snap.
const isRootOnDebian = (): boolean =>
  process.getuid?.() === 0 &&
  existsSync("/etc/os-release") &&
  /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));

await reporting(() => {
  if (findBrowser()) return;
  const command = isRootOnDebian()
    ? "apt-get update && apt-get install -y --no-install-recommends chromium-headless-shell fonts-liberation"
    : "playwright install chromium --no-shell";
  console.log(`Found no Chrome or Chromium. Running: ${command}`);
  execSync(command, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
  if (!findBrowser()) throw new Error("There is still no browser. Install Chrome, or set CHROME_PATH to one.");
});
