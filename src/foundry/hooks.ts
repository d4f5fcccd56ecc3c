import { SYSTEM } from "./system.ts";

type Character = Actor.Implementation;

/** The hooks that macros can listen to, each called as `oubliettes-lethe.<name>`. */
export interface SystemHooks {
  trial: [delver: Character, card: ChatMessage.Implementation];
  sceneEnd: [scene: Item.Implementation, result: { outcome: string | null; wounds: number }];
  wound: [delver: Character, wound: Item.Implementation];
  action: [survivor: Character, card: ChatMessage.Implementation];
  confirm: [survivor: Character, result: { id: string; threats: string[]; faces: number[]; cost: number }];
  forget: [survivor: Character, trait: Item.Implementation, lost: boolean];
}

/** Calls a hook on the client that did the thing. */
export function emit<Name extends keyof SystemHooks>(name: Name, ...details: SystemHooks[Name]): void {
  const hooks: { callAll(hook: string, ...details: unknown[]): unknown } = Hooks;
  hooks.callAll(`${SYSTEM}.${name}`, ...details);
}
