import { Refusal, refuse } from "../rules/refusal.ts";
import { notify, t } from "./words.ts";

const worded = ({ message, wording }: Refusal): string => t(`Refusal.${message}`, wording);

/** Runs what a user asked for, and tells them if it is refused. Resolves to whether it was done. */
export async function attempt(operation: () => unknown): Promise<boolean> {
  try {
    await operation();
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify("warn", worded(error));
    return false;
  }
}

/** Words a refusal for a macro, which gets it as an ordinary error. */
export function rethrow(error: unknown): never {
  throw error instanceof Refusal ? new Error(worded(error)) : error;
}

export function requireGM(): void {
  if (!game.user.isGM) refuse("gmOnly");
}

export function requireOwner(document: Actor.Implementation | Item.Implementation): void {
  if (!document.isOwner) refuse("notOwner", { name: document.name });
}

export const canPlay = (actor: Actor.Implementation): boolean => actor.isOwner && !actor.pack;

export function requirePlayable(actor: Actor.Implementation): void {
  if (actor.pack) refuse(game.user.isGM ? "inPackGM" : "inPack", { name: actor.name });
  requireOwner(actor);
}
