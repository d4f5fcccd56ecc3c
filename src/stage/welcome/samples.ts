import type { Actions } from "../../foundry/applications/actions.ts";
import { LiveApplicationMixin, windowOptions } from "../../foundry/applications/live-application.ts";
import { openSheet } from "../../foundry/applications/open-sheet.ts";
import { hasTranslation, inUserLanguage } from "../../foundry/data/translation.ts";
import { awaitAnswer } from "../../foundry/data/writes.ts";
import type { GameId } from "../../foundry/game-id.ts";
import { localize } from "../../foundry/i18n.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { refuse } from "../../rules/refusal.ts";
import type { Game } from "../../story/game.ts";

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
      description: "description" in system ? system.description : "",
    }));
    return { gameId: this.gameId, samples: samples.sort((a, b) => a.name.localeCompare(b.name)) };
  }

  protected override actions(): Actions {
    return { openSample: ({ id }) => openSheet(this.samples.find(({ uuid }) => uuid === id)) };
  }
}

let samplesWindow: Samples | undefined;

export async function openSamples({ id, characterPack }: Game): Promise<void> {
  const pack = game.packs.get(`${SYSTEM}.${characterPack}`) ?? refuse("noTable");
  if (!hasTranslation()) return pack.render(true);
  const documents = await awaitAnswer<unknown[]>(pack.getDocuments());
  const actors = documents.filter((document) => document instanceof CONFIG.Actor.documentClass);
  const samples = await Promise.all(actors.map(inUserLanguage));
  await Object.assign((samplesWindow ??= new Samples()), { gameId: id, samples }).open();
}
