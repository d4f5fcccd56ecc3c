// The parts of a schema that several models have.
import { array, boolean, number, schema, string, union, type Fields } from "../../foundry/data/fields.ts";
import type { SceneAction, UsedTrait } from "../rules/tally.ts";

export const usedTraitFields = (): Fields<UsedTrait> => ({ name: string(), helps: boolean() });

/** An action is stored on its delver while the scene is open, and copied into the scene's log when that ends. */
export const actionFields = (): Fields<Omit<SceneAction, "id">> => ({
  delver: string(),
  time: number(),
  kind: union("roll"),
  success: boolean(),
  faces: array(number()),
  scars: array(string()),
  audience: array(string()),
  attempt: string(),
  traits: array(schema(usedTraitFields())),
  uncounted: union(""),
  afterEnd: boolean(),
  callId: string(),
});

/** The name of a delver, and of what they took or gained, as both were at the time. */
export interface LogLine {
  who: string;
  name: string;
}

export const logLineFields = (): Fields<LogLine> => ({ who: string(), name: string() });

/** A public action in a casual scene. It counts for nothing, and is kept for the story. */
export interface CasualAttempt {
  /** The delver's name at the time. It is blank once the action has been concealed. */
  who: string;
  time: number;
  attempt: string;
  traits: UsedTrait[];
  success: boolean;
  /** The id of the player's words that it answers, if any. */
  callId: string;
}

export const casualAttemptFields = (): Fields<CasualAttempt> => ({
  who: string(),
  time: number(),
  attempt: string(),
  traits: array(schema(usedTraitFields())),
  success: boolean(),
  callId: string(),
});
