import { crowdTest } from "./in-browser.ts";
import { OUBLIETTES } from "./oubliettes-game.ts";

crowdTest(OUBLIETTES);
