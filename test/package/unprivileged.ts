import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { folderIn } from "./support.ts";

const NOBODY = 65534;

/** Root ignores permissions, so the rest of this test runs as another user. Gives that user's `folderWith`. */
export function withoutPrivilege() {
  const isRoot = process.geteuid?.() === 0;
  if (isRoot) process.seteuid(NOBODY);
  onTestFinished(() => void (isRoot && process.seteuid(0)));

  const parent = mkdtempSync(join(tmpdir(), "oubliettes lethe "));
  onTestFinished(() => {
    if (process.platform !== "win32") execFileSync("chmod", ["-R", "u+rwx", parent]);
    rmSync(parent, { recursive: true, force: true });
  });
  if (process.platform !== "win32") {
    chmodSync(parent, 0o500);
    expect(() => mkdirSync(join(parent, "proof")), "permissions bind this user").toThrow("EACCES");
    chmodSync(parent, 0o700);
  }
  return (files = {}) => folderIn(parent, files);
}
