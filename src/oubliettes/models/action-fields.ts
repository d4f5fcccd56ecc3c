import { array, boolean, number, string, union, type Fields } from "../../foundry/data/fields.ts";
import type { SceneAction } from "../rules/tally.ts";

/** An action is stored on its delver while the scene is open, and copied onto the scene when that ends. */
export const actionFields = (): Fields<Omit<SceneAction, "id">> => ({
  delver: string(),
  time: number(),
  kind: union("roll"),
  success: boolean(),
  faces: array(number()),
  scars: array(string()),
  audience: array(string()),
});
