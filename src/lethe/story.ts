import { actorsOf } from "../foundry/data/documents.ts";
import { localize } from "../foundry/i18n.ts";
import type { ChroniclePage, ChronicleSection } from "../story/chronicle.ts";
import type { Survivor } from "./models/survivor.ts";
import { confirmedEntries } from "./rules/ledger.ts";

function survivorSection(survivor: Survivor): ChronicleSection {
  const { name, items, system } = survivor;
  const history = confirmedEntries(system.entries);
  // The chronicle is for sharing, so whatever a private roll did is left out.
  const secrets = history.filter(({ audience }) => audience.length).map(({ id }) => system.state.pushes.get(id)?.trait);
  const lines = history.flatMap(({ id, kind, attempt, audience, trait: restored }) => {
    const taken = system.state.pushes.get(id)?.trait;
    const trait = items.get(kind === "restore" ? restored : (taken ?? ""))?.name;
    if (!trait || audience.length) return [];
    if (kind === "restore") return secrets.includes(restored) ? [] : [localize("Notice.restored", { name, trait })];
    return [localize(attempt ? "Story.forgotFor" : "Forget.line", { name, trait, attempt })];
  });
  if (system.state.lost && !secrets.some(Boolean)) lines.push(localize("Forget.lost", { name }));
  return { heading: name, lines };
}

export const chroniclePages = (): ChroniclePage[] => [
  {
    id: "lethe",
    title: localize("Game.lethe"),
    sections: actorsOf("survivor")
      .map(survivorSection)
      .filter(({ lines }) => lines.length),
  },
];
