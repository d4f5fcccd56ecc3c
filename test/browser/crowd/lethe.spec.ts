import { crowdTest } from "./in-browser.ts";
import { LETHE } from "./lethe-game.ts";

crowdTest(LETHE);
