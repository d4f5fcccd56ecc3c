/** Foundry's join form, without passwords. */
import { asData, asList, asText } from "../../shared/objects.ts";
import { el, fetchText, field, parse, select } from "../html.ts";

const KEY = "practice-table.user";

/** Each tab keeps its own user. A new tab starts as whoever joined last. */
export function joinedUser(): string | null {
  const userId = sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY);
  if (userId) sessionStorage.setItem(KEY, userId);
  return userId;
}

export async function listUsers(): Promise<[id: string, name: string][]> {
  return asList(JSON.parse(await fetchText("users.json"))).map(({ _id, name }) => [asText(_id), asText(name)]);
}

export async function showJoinForm(): Promise<void> {
  const users = select(await listUsers(), joinedUser() ?? "", { name: "userid" });
  const submit = (event: Event): void => {
    event.preventDefault();
    for (const storage of [sessionStorage, localStorage]) storage.setItem(KEY, users.value);
    location.assign("game");
  };
  const user = field("Take a seat", users, "Begin as the Gamemaster. Open another tab to sit down as a player.");
  const join = el("button", { type: "submit", name: "join" }, "Join Game Session");
  const { title, description, background } = asData(JSON.parse(await fetchText("manifest.json")));
  const about = el("p", {}, parse(asText(description)).textContent);
  const form = el("form", { id: "join-game", submit }, el("h2", {}, asText(title)), about, user, join);
  const main = document.querySelector("main");
  if (background) main?.before(el("div", { id: "board" }, el("img", { src: asText(background), alt: "" })));
  main?.append(form);
  document.body.classList.add("join", "theme-dark");
}
