import type { Client, Locator } from "../support/index.ts";

export const bar = (client: Client) => client.page.locator("#ol-bar");

/** Each seat's name, with all that its marks say. */
export const seats = (client: Client) => bar(client).locator(".ol-bar-seat").names();

export const rolls = (client: Client) => bar(client).getByRole("group", { name: "Roll for" });

export const waiting = (client: Client) => bar(client).getByRole("group", { name: "Waiting for you" });

export const choice = (client: Client) => client.window("Choose your character");

export const welcome = (gm: Client, title: string) => gm.cards().getByRole("group", { name: title });

export const meterOf = async (client: Client) => (await bar(client).getByRole("img", { name: /./ }).names()).join();

export const pick = (within: Locator, name: string) => within.getByRole("button", { name }).click();
