import { show } from "../../foundry/open.ts";
import { campaignOrNew } from "../operations/preparation.ts";

export const openTracker = async (): Promise<void> => show(await campaignOrNew());
