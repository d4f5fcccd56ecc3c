import type { Dice3d, RollContext } from "./dice-colours.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      diceSoNiceReady(dice3d: Dice3d): void;
      diceSoNiceRollStart(messageId: string | null, context: RollContext): void;
    }
  }
}
