import { flag, list, number, text, type Fields } from "../../foundry/fields.ts";
import type { Action } from "../rules/tally.ts";

/** An action as stored, on its delver while the scene is open and on the scene once it ends. */
export const actionFields = (): Fields<Omit<Action, "id">> => ({
  delver: text(),
  time: number(),
  kind: text("roll"),
  success: flag(),
  faces: list(number()),
  scars: list(text()),
  audience: list(text()),
});
