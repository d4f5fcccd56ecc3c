// The bookmark in the header of a chat message, which keeps it in the story or takes it out.
import { changeListeners, EVERYTHING } from "../../foundry/data/changes.ts";
import { idOf } from "../../foundry/data/documents.ts";
import { localize } from "../../foundry/i18n.ts";
import { runAndNotify } from "../../foundry/refusals.ts";
import { allStories } from "../models/story.ts";
import { latestWords, WORDS } from "../models/words.ts";
import { keepMessage, mayKeep, storyInPlay, storyOfMessage } from "../operations/keep-message.ts";
import { storiesKeeping, takeOutMessage } from "../operations/words.ts";

/** One message can be in the log, a notification and pop-outs at once. */
let buttons: WeakRef<HTMLButtonElement>[] = [];

function draw(button: HTMLButtonElement, isKept: boolean, hasStory = !!storyInPlay()): void {
  const message = game.messages.get(button.value);
  button.title = localize(isKept ? "Words.takeOut" : "Words.keep");
  button.setAttribute("aria-label", button.title);
  button.classList.toggle("is-on", isKept);
  button.hidden = !isKept && !(message && (hasStory || storyOfMessage(message)));
}

function addButton(message: ChatMessage.Implementation, element: HTMLElement): void {
  if (!mayKeep(message)) return;
  const id = idOf(message);
  const button = Object.assign(element.ownerDocument.createElement("button"), {
    type: "button",
    className: "ol-keep",
    value: id,
    innerHTML: '<i class="fa-solid fa-bookmark" aria-hidden="true"></i>',
  });
  button.addEventListener("click", ({ detail }) => {
    // The second half of a double click would undo the first.
    if (detail < 2) void runAndNotify(() => (button.matches(".is-on") ? takeOutMessage(id) : keepMessage(message)));
  });
  draw(button, storiesKeeping(id).length > 0);
  buttons.push(new WeakRef(button));
  element.querySelector(".message-metadata")?.prepend(button);
}

function redraw(changedKeys: ReadonlySet<string>): void {
  if (!buttons.length) return;
  if (![EVERYTHING, WORDS, ...allStories().map(({ uuid }) => uuid)].some((key) => changedKeys.has(key))) return;
  const kept = allStories().map(latestWords);
  const isKept = (id: string): boolean => kept.some((words) => words[id]?.text);
  const hasStory = !!storyInPlay();
  buttons = buttons.filter((reference) => reference.deref());
  for (const button of buttons.flatMap((reference) => reference.deref() ?? []))
    draw(button, isKept(button.value), hasStory);
}

export function registerKeepButton(): void {
  Hooks.on("renderChatMessageHTML", addButton);
  changeListeners.add(redraw);
}
