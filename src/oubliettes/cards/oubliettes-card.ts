import { CardModel } from "../../foundry/chat/card-model.ts";
import type { GameId } from "../../foundry/game-id.ts";

export abstract class OubliettesCard<Data> extends CardModel<Data> {
  override get gameId(): GameId {
    return "oubliettes";
  }
}
