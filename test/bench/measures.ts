// The measures that do not depend on the machine. The benchmark prints them, and test/browser/light.spec.ts holds them.

/** As a GM: seats four sample delvers in a dangerous scene, and gives their uuids. */
export function openScene(gm, allowance = 3) {
  return gm.evaluate(async (allowance) => {
    const samples = await game.packs.get("oubliettes-lethe.delvers").getDocuments();
    const party = game.actors.filter(({ type }) => type === "delver");
    for (const sample of samples.slice(party.length, 4))
      party.push(await Actor.create(game.actors.fromCompendium(sample)));
    const scene = await game.system.api.oubliettes.startScene({ name: "The long stair", dangerous: true, party });
    await scene.update({ system: { allowance } });
    return { delvers: party.map(({ uuid }) => uuid), campaign: scene.parent.uuid };
  }, allowance);
}

/** As a GM: plays a busy turn of each game, and gives the bytes of our data in the largest card of each type. */
export async function cardSizes(gm) {
  const { delvers } = await openScene(gm);
  await gm.forceDice(6, 6, 6, 6);
  return gm.evaluate(async (uuid) => {
    const { oubliettes, lethe } = game.system.api;
    const sentence = "The rope frays on the lip of the shaft, and somebody far below hears it go and starts to climb.";
    const delver = await fromUuid(uuid);
    const using = delver.items.filter(({ type }) => type !== "goal").map(({ id }) => id);
    await oubliettes.rollTrial(delver, { using, attempt: sentence, edge: true, hindrance: true });
    await oubliettes.endScene();
    const survivor = await lethe.createSurvivor({
      name: "Ferry",
      noun: "Ferryman",
      adjective: "Stubborn",
      verb: "Mend",
    });
    const threats = Array.from({ length: 12 }, () => sentence);
    const placement = threats.map((_, index) => (index ? null : 0));
    for (const _ of [1, 2]) {
      const card = await lethe.rollAction(survivor, { threats, push: true, attempt: sentence });
      await lethe.confirmAction(card, { placement, forget: "Mend" });
    }
    const sizes = {};
    for (const message of game.messages) {
      const { system, flags, content } = message.toObject();
      const ours = JSON.stringify([system, flags, content, message.rolls.map(({ options }) => options)]);
      sizes[message.type] = Math.max(sizes[message.type] ?? 0, new TextEncoder().encode(ours).length);
    }
    return sizes;
  }, delvers[0]);
}

/** Counts what is drawn on a seat while `act` runs: windows by title, new cards, and older cards that changed. */
export async function redraws(table, seat, act) {
  await table.rest();
  await seat.evaluate(() => {
    const seen = (globalThis.seen = { windows: {}, newCards: 0, oldCards: 0 });
    const window = Hooks.on("renderApplicationV2", ({ title, element }) => {
      if (element.querySelector(".ol-sheet")) seen.windows[title] = (seen.windows[title] ?? 0) + 1;
    });
    const card = Hooks.on("renderChatMessageHTML", () => void seen.newCards++);
    const observer = new MutationObserver(() => seen.oldCards++);
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    for (const content of document.querySelectorAll("#chat .message-content")) observer.observe(content, everything);
    globalThis.stopCounting = () => {
      Hooks.off("renderApplicationV2", window);
      Hooks.off("renderChatMessageHTML", card);
      observer.disconnect();
      return seen;
    };
  });
  await act();
  await table.rest();
  return seat.evaluate(() => stopCounting());
}

/** One delver's second roll in a scene, as seen by a GM with the tracker and two delvers' sheets open. */
export async function redrawsForOneRoll(table, gm) {
  const { delvers, campaign } = await openScene(gm);
  await gm.open(campaign);
  await gm.open(delvers[2]);
  const roll = (await gm.open(delvers[0])).getByRole("button", { name: /^Plain roll/ });
  await roll.click();
  const { windows, ...cards } = await redraws(table, gm, () => roll.click());
  const drawn = (uuid) =>
    gm.evaluate(async (uuid) => (await fromUuid(uuid)).sheet.title, uuid).then((title) => windows[title] ?? 0);
  return {
    tracker: await drawn(campaign),
    roller: await drawn(delvers[0]),
    bystander: await drawn(delvers[2]),
    ...cards,
  };
}
