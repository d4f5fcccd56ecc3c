import { show } from "../../foundry/actor-sheet.ts";
import { campaignOrNew } from "../operations/preparation.ts";

export const openTracker = async (): Promise<void> => show(await campaignOrNew());
