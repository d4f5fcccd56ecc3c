// Installs the locked packages unless they are there already. Plain JavaScript, as it runs before anything that could
// run TypeScript is installed.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

/** @typedef {Record<string, { version: string, optional?: boolean }>} Packages */

/** @type {(file: string) => Packages} */
const packagesIn = (file) => {
  /** @type {(text: string) => { packages: Packages }} */
  const parse = JSON.parse;
  return existsSync(file) ? parse(readFileSync(file, "utf8")).packages : {};
};

// npm writes this record last, so an interrupted install has none.
const installed = packagesIn("node_modules/.package-lock.json");
const upToDate = Object.entries(packagesIn("package-lock.json")).every(([path, { version, optional }]) =>
  installed[path] ? installed[path].version === version : optional || path === "",
);

if (!upToDate) execSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund", { stdio: "inherit" });
