// What the system weighs, and what a user fetches of it on joining.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import manifest from "../../system.json" with { type: "json" };
import { buildUnderTest } from "../../tools/project.ts";
import { releaseFiles } from "../../tools/release/files.ts";
import { zipNameOf } from "../../tools/release/manifest.ts";
import { openScene } from "./measures.ts";

const { system } = buildUnderTest();

const read = (file) => readFileSync(join(system, file));

export const total = (sizes: Record<string, number>) => Object.values(sizes).reduce((sum, size) => sum + size, 0);

export function fontBytes() {
  const fonts = readdirSync(system, { recursive: true }).filter((file) => /\.(woff2?|[ot]tf)$/.test(String(file)));
  return fonts.reduce((sum, file) => sum + read(file).length, 0);
}

export const zipBytes = () => releaseFiles(system, manifest)[zipNameOf(manifest)].length;

/** In the page: the addresses of the pictures that visible elements show, as images, backgrounds or masks. */
function shownPictures() {
  const visible = [...document.querySelectorAll("*")].filter((element) => element.checkVisibility());
  return visible.flatMap((element) => {
    const styles = [null, "::before", "::after"].map((pseudo) => getComputedStyle(element, pseudo));
    const painted = styles.map(({ backgroundImage, maskImage }) => backgroundImage + maskImage).join();
    const urls = [...painted.matchAll(/url\("(.*?)"\)/g)].map(([, url]) => url);
    return element instanceof HTMLImageElement ? [element.currentSrc, ...urls] : urls;
  });
}

/** Joins, waits until nothing more is being fetched, and sorts what the game's page has requested. */
export async function joinWatching(table, user = "Player 1") {
  const requests = new Set<string>();
  const answers: Promise<unknown>[] = [];
  function onRequest(request) {
    // The page for choosing a user comes first, and shows pictures of its own.
    if (!/\/game\b/.test(request.frame().url())) return;
    requests.add(request.url());
    answers.push(request.response().then((response) => response?.finished()));
  }
  const seat = await table.join(user, { prepare: (page) => page.on("request", onRequest) });
  // What arrives can ask for more.
  do {
    await Promise.all(answers.splice(0));
    await table.rest();
  } while (answers.length);

  const ours = (urls) => [...urls].flatMap((url) => /\/systems\/oubliettes-lethe\/([^?]+)/.exec(url)?.[1] ?? []);
  const fetched = (pattern) => ours(requests).filter((file) => pattern.test(file));
  const gzipped = (files) => Object.fromEntries(files.map((file) => [file, gzipSync(read(file), { level: 9 }).length]));
  const [pictures, shown] = [fetched(/\.(svg|webp|png|jpe?g)$/), ours(await seat.evaluate(shownPictures))];
  return {
    seat,
    /** This goes on growing. */
    requests,
    /** These two give each file's bytes after gzip -9. */
    scripts: gzipped(fetched(/\.m?js$/)),
    styles: gzipped(fetched(/\.css$/)),
    pictures,
    unshownPictures: pictures.filter((file) => !shown.includes(file)),
    remote: [...requests].filter((url) => !url.startsWith(new URL(table.url).origin)),
  };
}

const importAdventure = (gm, gameId) =>
  gm.evaluate(async (gameId) => {
    const [adventure] = await game.packs.get(`oubliettes-lethe.${gameId}-adventure`).getDocuments();
    await adventure.import({ dialog: false });
  }, gameId);

/** As a GM: each imports a game's adventure and plays a little of it, with a character for Player 1. */
export const PLAY = {
  async "Ouroboros & Oubliettes"(gm) {
    await importAdventure(gm, "oubliettes");
    const { delvers } = await openScene(gm);
    await gm.give(delvers[0], "Player 1");
    await gm.evaluate(async (delvers) => {
      for (const uuid of delvers) await game.system.api.oubliettes.rollTrial(fromUuidSync(uuid));
    }, delvers);
  },

  async "The Waters of Lethe"(gm) {
    await importAdventure(gm, "lethe");
    const uuid = await gm.evaluate(async () => {
      const { lethe } = game.system.api;
      const survivor = await lethe.createSurvivor({ name: "Mara", noun: "Nurse", adjective: "Stubborn", verb: "Mend" });
      await lethe.startSituation({ name: "The ward" });
      const action = { threats: ["The lamp dies"], using: ["Nurse"] };
      await lethe.confirmAction(await lethe.rollAction(survivor, action), { placement: [0] });
      await lethe.rollAction(survivor, action);
      return survivor.uuid;
    });
    await gm.give(uuid, "Player 1");
  },
};
