/** Each game adds its id to this interface, in its own types.d.ts. */
export interface Games {}

/** Names a game. Its compendiums start with the id, and its windows and cards have the class `ol-<id>`. */
export type GameId = keyof Games;
