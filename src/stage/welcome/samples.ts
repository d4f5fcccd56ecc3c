import type { Actions } from "../../foundry/applications/actions.ts";
import { LiveApplicationMixin, windowOptions } from "../../foundry/applications/live-application.ts";
import { openSheet } from "../../foundry/applications/open-sheet.ts";
import { hasTranslation, inUserLanguage } from "../../foundry/data/translation.ts";
import type { GameId } from "../../foundry/game-id.ts";
import { localize } from "../../foundry/i18n.ts";
import { refuse } from "../../rules/refusal.ts";
import type { Game } from "../../story/game.ts";
import { samplesCollection } from "../../story/models/offered-packs.ts";
import { loadCharacters } from "../session-zero/profiles.ts";

export interface SamplesView {
  gameId: GameId;
  samples: { id: string; name: string; img: string; description: string }[];
}

/** Lists a game's ready characters in the user's language, which a compendium's own window cannot. */
class Samples extends LiveApplicationMixin(foundry.applications.api.ApplicationV2)<SamplesView> {
  static override DEFAULT_OPTIONS = { ...windowOptions({ width: 460, height: 640 }), id: "ol-samples" };

  protected override readonly template = "stage/samples";

  gameId!: GameId;

  samples: Actor.Implementation[] = [];

  override get title(): string {
    return localize("Welcome.characters");
  }

  protected override view(): SamplesView {
    const samples = this.samples.map(({ uuid, name, img, system }) => ({
      id: uuid,
      name,
      img: img ?? "",
      description: system.description,
    }));
    return { gameId: this.gameId, samples: samples.sort((a, b) => a.name.localeCompare(b.name)) };
  }

  protected override actions(): Actions {
    return { openSample: ({ id }) => openSheet(this.samples.find(({ uuid }) => uuid === id)) };
  }
}

let samplesWindow: Samples | undefined;

export async function openSamples(definition: Game): Promise<void> {
  const pack = game.packs.get(samplesCollection(definition)) ?? refuse("noTable");
  if (!hasTranslation()) return pack.render(true);
  const actors = await loadCharacters(pack.collection, definition.characterType);
  const samples = await Promise.all(actors.map(inUserLanguage));
  await Object.assign((samplesWindow ??= new Samples()), { gameId: definition.id, samples }).open();
}
