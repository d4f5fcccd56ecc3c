/** Foundry's join form, without passwords. */
import { asList, asText } from "../../shared/objects.ts";
import { el, fetchText, field, select } from "../html.ts";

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
  const user = field("User", users, "Open another tab to sit down as someone else.");
  const join = el("button", { type: "submit", name: "join" }, "Join Game Session");
  document
    .querySelector("main")
    ?.append(el("form", { id: "join-game", submit }, el("h2", {}, "Take a seat"), user, join));
}
