// What our operations cost on an actor with a long past, against bare updates to that actor.
import { test } from "../browser/support/index.ts";
import { growCampaign, seasonedSurvivor } from "./long-play.ts";
import { openScene } from "./measures.ts";
import { compare, print, stopwatch } from "./timing.ts";

const ROUNDS = 21;

/** Runs our steps and as many bare updates by turns. Only our writes to the actor and its items earn a bare update. */
async function againstBareUpdates(measure, { table, seat, uuid, steps, prepare = async () => {} }) {
  const time = await stopwatch(seat);
  const writes = await seat.evaluateHandle((uuid) => {
    const writes = { count: 0 };
    for (const hook of ["updateActor", "createItem", "updateItem", "deleteItem"])
      Hooks.on(hook, (document) => void (document.uuid.startsWith(uuid) && writes.count++));
    return writes;
  }, uuid);
  const [ours, bare, counts] = [[], [], new Set()];
  for (let round = 0; round < ROUNDS; round++) {
    await prepare();
    await table.rest();
    await writes.evaluate((writes) => (writes.count = 0));
    ours.push(await time(steps));
    const count = await writes.evaluate(({ count }) => count);
    counts.add(count);
    const updates = await seat.evaluateHandle(
      ([uuid, length]) =>
        Array.from({ length }, () => () => fromUuidSync(uuid).setFlag("world", "bench", foundry.utils.randomID())),
      [uuid, count],
    );
    await table.rest();
    bare.push(await time(updates));
  }
  print(measure, `against ${[...counts].join(" or ")} bare updates`);
  for (const kind of ["wait", "work"])
    print(`  ${kind}`, compare(...[ours, bare].map((times) => times.map((each) => each[kind]))));
}

test("a Lethe action at 500 entries", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const uuid = await seasonedSurvivor(gm, 500);
  await gm.give(uuid, "Player 1");
  await gm.close();
  const seat = await table.join("Player 1");
  await seat.open(uuid);
  const steps = await seat.evaluateHandle((uuid) => {
    const { lethe } = game.system.api;
    const action = { attempt: "Bar the door", threats: ["The lamp dies", "They hear us"], using: ["Nurse", "Mend"] };
    let card;
    return [
      async () => (card = await lethe.rollAction(fromUuidSync(uuid), action)),
      () => lethe.confirmAction(card, { placement: [0, 1] }),
    ];
  }, uuid);
  await againstBareUpdates("A Lethe action at 500 entries", { table, seat, uuid, steps });
});

test("the next scene at 140 scenes", async ({ table }) => {
  const seat = await table.join("Gamemaster");
  const { delvers, campaign: uuid } = await openScene(seat);
  const rollForAll = () =>
    seat.evaluate(async (delvers) => {
      for (const uuid of [...delvers, ...delvers, ...delvers])
        await game.system.api.oubliettes.rollTrial(fromUuidSync(uuid));
    }, delvers);
  await rollForAll();
  await seat.evaluate(() => game.system.api.oubliettes.endScene());
  await growCampaign(seat, 139, 1000);
  await seat.reload();
  await openScene(seat);
  await seat.open(uuid);
  const steps = await seat.evaluateHandle((delvers) => {
    const { oubliettes } = game.system.api;
    const party = delvers.map((uuid) => fromUuidSync(uuid));
    return [() => oubliettes.endScene(), () => oubliettes.startScene({ name: "The stair", dangerous: true, party })];
  }, delvers);
  await againstBareUpdates("The next scene at 140 scenes", { table, seat, uuid, steps, prepare: rollForAll });
});
