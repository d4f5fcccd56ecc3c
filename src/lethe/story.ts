import type { Passage, Tale } from "../foundry/chronicle.ts";
import { actorsOf } from "../foundry/model.ts";
import { t } from "../foundry/words.ts";
import type { Survivor } from "./models/survivor.ts";
import { settled } from "./rules/ledger.ts";

function passageOf(survivor: Survivor): Passage {
  const { name, items, system } = survivor;
  const history = settled(system.entries);
  // The chronicle is for sharing, so whatever a private roll did is left out.
  const secrets = history
    .filter(({ audience }) => audience.length)
    .map(({ id }) => system.memory.charges.get(id)?.trait);
  const lines = history.flatMap(({ id, kind, attempt, audience, trait: restored }) => {
    const taken = system.memory.charges.get(id)?.trait;
    const trait = items.get(kind === "restore" ? restored : (taken ?? ""))?.name;
    if (!trait || audience.length) return [];
    if (kind === "restore") return secrets.includes(restored) ? [] : [t("Notice.restored", { name, trait })];
    return [t(attempt ? "Story.forgotFor" : "Forget.line", { name, trait, attempt })];
  });
  if (system.memory.lost && !secrets.some(Boolean)) lines.push(t("Forget.lost", { name }));
  return { heading: name, lines };
}

export const letheTales = (): Tale[] => [
  {
    id: "lethe",
    title: t("Game.lethe"),
    passages: actorsOf("survivor")
      .map(passageOf)
      .filter(({ lines }) => lines.length),
  },
];
