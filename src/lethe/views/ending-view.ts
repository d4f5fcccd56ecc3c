import { formatList, localize } from "../../foundry/i18n.ts";
import type { FinalSurvivor } from "../rules/ending.ts";

export interface EndingView {
  isNobodyLeft: boolean;
  survivors: FinalSurvivor[];
}

export const endingView = (survivors: FinalSurvivor[]): EndingView => ({
  isNobodyLeft: survivors.length > 0 && survivors.every(({ isLost }) => isLost),
  survivors,
});

function finalLine({ name, isLost, traits }: FinalSurvivor): string {
  if (isLost) return localize("Forget.lost", { name });
  const names = formatList(traits.map((trait) => trait.name));
  return traits.length ? localize("Ending.remembers", { name, traits: names }) : localize("Ending.left", { name });
}

export const endingLines = (survivors: FinalSurvivor[]): string[] => [
  ...survivors.map(finalLine),
  ...(endingView(survivors).isNobodyLeft ? [localize("Ending.nobody")] : []),
];
