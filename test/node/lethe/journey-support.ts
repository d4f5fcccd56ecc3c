// A prepared journey, and short ways to play it.
import { press, unfold } from "../support/controls.ts";
import { createDocument, settled } from "../support/documents.ts";
import type { Client, Locator, Table } from "../support/index.ts";
import { confirmAction, rollAction, seatMara } from "../support/lethe.ts";

const QUAY = {
  description: '<p>Fog on the water.</p><section class="secret" id="secret-1"><p>Nobody steers.</p></section>',
  notes: "<p>The ticket is forged.</p>",
  threats: {
    lamp: { name: "The lamp dies", inPart: "It gutters.", sort: 1 },
    bell: { name: "The bell rings", inPart: "One low note.", sort: 2 },
  },
};

export const FERRY = {
  type: "journey",
  name: "The Ferry",
  system: { contentNote: "Memory loss.", notes: "<p>It never docks.</p>" },
  items: [
    { _id: "quay000000000000", type: "situation", name: "The Quay", sort: 1, system: QUAY },
    { _id: "deck000000000000", type: "situation", name: "The Deck", sort: 2 },
  ],
};

export async function prepareFerry(table: Table, ...users: string[]) {
  const seated = await seatMara(table, ...users);
  const journey = await createDocument(seated.gm, "Actor", FERRY);
  return { ...seated, journey, sheet: await seated.gm.open(journey) };
}

export async function startFerry(table: Table, ...users: string[]) {
  const prepared = await prepareFerry(table, ...users);
  await press(prepared.sheet, "Start: The Quay");
  return prepared;
}

export const startSituation = (gm: Client, options) => settled(gm, gm.api.lethe.startSituation(options));

export const endSituation = (gm: Client, options = undefined) => settled(gm, gm.api.lethe.endSituation(options));

/** A whole action with one trait, whose die shows this face on the one threat. */
export async function act(client: Client, uuid: string, face: number, attempt = "", threat = "The lamp dies") {
  const using = [client.get(uuid).system.remembered[0].id];
  const id = await rollAction(client, uuid, [face], { threats: [threat], using, attempt });
  await confirmAction(client, id, { placement: [0] });
  return id;
}

/** Has a Shadow take a trait, from a survivor's unfolded row. */
export async function take(row: Locator, trait: string) {
  await unfold(row, "Have a Shadow");
  await press(row, `Take ${trait}`);
}

export const group = (within: Locator, name: string) => within.getByRole("group", { name, exact: true });

export const consequences = (within: Locator) => within.locator(".ol-consequences b");
