import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** The checkout. */
export const ROOT: string = fileURLToPath(new URL("..", import.meta.url));

/** Where a build puts its parts. */
export interface Built {
  /** Exactly the folder that Foundry loads. */
  system: string;
  /** The practice table's page. */
  page: string;
  /** The bundled `oubliettes-lethe` command. */
  command: string;
}

export function builtIn(out: string): Built {
  return {
    system: join(out, "dist"),
    page: join(out, "lib", "table"),
    command: join(out, "lib", "cli.mjs"),
  };
}

/** The build that tests use: the checkout's, or the one made with `--out $BUILD_DIR`. */
export function buildUnderTest(): Built {
  return builtIn(resolve(process.env.BUILD_DIR ?? ROOT));
}
