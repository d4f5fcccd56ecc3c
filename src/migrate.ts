// Only a GM's client fetches this.
import { migrateWorld } from "./foundry/migrations/migrate-world.ts";
import { registeredGames } from "./foundry/game.ts";
import { OLD_TOKENS } from "./stage/map/old-tokens.ts";

export async function migrate(): Promise<void> {
  const ofGames = await Promise.all(
    registeredGames.map(async (definition) => definition.loadWorldMigrations?.() ?? []),
  );
  await migrateWorld([...ofGames.flat(), OLD_TOKENS]);
}
