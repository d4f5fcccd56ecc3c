import { installEyes } from "./eyes.ts";
import { installFinders } from "./finders.ts";
import { installHands } from "./hands.ts";

/** The source of what each user's page runs, in order. */
export const SCRIPTS = [installFinders, installHands, installEyes].map((install) => `(${String(install)})();`);
