import { isItem, itemsOf } from "../foundry/data/documents.ts";
import type { TextGame } from "../story/text-game.ts";
import { LETHE_FORMAT } from "./rules/text-format.ts";

const EXAMPLE = `# The Signal Box
Game: The Waters of Lethe
Picture: The Dark City
Content: Losing your memory.

> One more train is due tonight, and somebody must set the points.

## Person: The signalman
> He polishes one lever, over and over.
Wants: To be relieved at his post

## The Cutting
People: The signalman

> The rails hum. Behind you, the lamps are going out.

Only the GM sees this. [The signalman] has forgotten which lever it is.

Threat: You lose count of the levers
In part: It is one of two
Threat: The train does not stop

## Survivor: Edith Crane
Still carries her season ticket.
Noun: Typist (What was in the last letter?)
Adjective: Punctual
Verb: Listen
`;

export const text: TextGame = {
  format: LETHE_FORMAT,
  example: EXAMPLE,
  traitsOf: (survivor) => itemsOf(survivor, "trait"),
  asPlanned: () => ({}),
  hasPreparation: (situation) => isItem(situation, "situation") && Object.keys(situation.system.threats).length > 0,
};
