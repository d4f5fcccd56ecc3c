// Plays a built campaign by the system's own rules. It reads what to do from the text, as a GM would.
//
// The assumptions:
// - Two rolls in five use a bonus and the rest are plain, which succeeds 60% of the time. Nobody rolls with a flaw.
// - A hindrance is on every roll until an asset lifts it. With a bonus it cancels to one die, so 35% succeed.
// - Wounds go by lot. Each takes one of a delver's two bonuses, and with it half of their rolls with a bonus.
//   A third is a scar that is never shed. Rewards are never used.
// - Where the notes heal a wound, everyone heals one.
// - "Gain" always happens. An asset that depends on what the players think of ("If…, gain") is gained half the time.
// - An asset is spent as soon as the notes let it lift a hindrance or buy an automatic success.
// - Casual scenes stay casual, and the GM starts whichever scene the tracker offers.
import { campaignFails } from "../../src/oubliettes/rules/campaign.ts";
import { sceneToOffer } from "../../src/oubliettes/rules/next-scene.ts";
import { sceneResult } from "../../src/oubliettes/rules/outcome.ts";
import { USUAL_ALLOWANCE } from "../../src/oubliettes/rules/tally.ts";
import { diceFor, trialMode, trialSucceeds } from "../../src/oubliettes/rules/trial.ts";
import { drawLots } from "../../src/oubliettes/rules/wounds.ts";

export const BONUS_SHARE = 2 / 5;

/** A linear congruential generator, of which only the high bits matter here. */
function seeded(seed) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

function readScene({ _id, name, system }, assets) {
  const { dangerous, hindrance, allowance = USUAL_ALLOWANCE, notes = "", outcomes = {}, leadsTo = {} } = system;
  const named = (html, before, after = "") => {
    const words = html.replaceAll(/<[^>]*>|@UUID\[[^\]]*\]|[{}]/g, "").replaceAll(/&#(?:39|x27);/g, "'");
    return assets.filter((asset) => words.replaceAll(/\s+/g, " ").includes(`${before} ${asset}${after}`));
  };
  return {
    id: _id,
    name,
    dangerous,
    hindrance,
    allowance,
    outcomes,
    leadsTo,
    gains: named(notes, "Gain"),
    mayGain: named(notes, "gain"),
    gainsAfter: Object.fromEntries(Object.entries(outcomes).map(([key, html]) => [key, named(html, "Gain")])),
    liftedBy: named(notes, "Spend", " to lift")[0],
    sellsSuccesses: /buys one automatic\s+success/.test(notes),
    heals: /heals? one\s+wound/i.test(notes),
  };
}

export function readScenes({ items, system }) {
  const assets = Object.values(system.assets ?? {}).map(({ name }) => name);
  return items.toSorted((a, b) => a.sort - b.sort).map((scene) => readScene(scene, assets));
}

function playDangerous(scene, wounds, held, random) {
  const isHindered = !!scene.hindrance && !held.delete(scene.liftedBy);
  const automatic = scene.sellsSuccesses ? held.size : 0;
  const actions = wounds.flatMap((count) => Array(scene.allowance).fill(count)).slice(automatic);
  const rolled = actions.filter((count) => {
    const mode = trialMode(random() < BONUS_SHARE * (1 - count / 2), isHindered, "cancel");
    const faces = Array.from({ length: diceFor(mode) }, () => 1 + Math.floor(random() * 6));
    return trialSucceeds(mode, faces);
  });
  const result = sceneResult(wounds.length, automatic + rolled.length);
  const unclaimed = { hasWound: false, chosenOrder: 0, volunteeredOrder: 0, sparedOrder: 0 };
  const candidates = wounds.map((_, seat) => ({ id: String(seat), ...unclaimed }));
  if (result.wounds) for (const seat of drawLots(result.wounds, candidates, String(random()))) wounds[seat] += 1;
  return result.outcome;
}

/** Gives the outcome of each scene that was played, by name. That of a casual scene is blank. */
function play(scenes, lastScene, players, random) {
  let [prepared, wounds, told, next] = [scenes, Array(players).fill(0), "", ""];
  const [held, played] = [new Set(), new Map()];
  while (!played.has(lastScene) && !campaignFails(wounds)) {
    const scene = sceneToOffer(prepared, told, next);
    prepared = prepared.filter((other) => other !== scene);
    const outcome = scene.dangerous ? playDangerous(scene, wounds, held, random) : "";
    const gained = [...scene.gains, ...scene.mayGain.filter(() => random() < 1 / 2)];
    for (const asset of [...gained, ...(scene.gainsAfter[outcome] ?? [])]) held.add(asset);
    if (scene.heals) wounds = wounds.map((count) => Math.max(0, count - 1));
    [told, next] = [scene.outcomes[outcome] ?? "", scene.leadsTo[outcome] ?? ""];
    played.set(scene.name, outcome);
  }
  return { played, isWounded: [...played.values()].includes("failure"), isLost: campaignFails(wounds) };
}

/** Plays for many groups, and gives a function that says of what percentage of them something is true. */
export function simulate(scenes, { lastScene, players = 4, groups = 4000 }) {
  const random = seeded(13);
  const games = Array.from({ length: groups }, () => play(scenes, lastScene, players, random));
  return (isTrue) => (100 * games.filter(isTrue).length) / groups;
}
