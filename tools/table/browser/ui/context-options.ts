/** What a system adds to the menu of a directory's entries. */
import { Hooks } from "../hooks.ts";
import { label } from "../i18n.ts";
import { game } from "../state.ts";
import type { Menu } from "./entries.ts";

type Condition = boolean | ((item: HTMLElement) => unknown);

/** The first three are 13's names, and the others 14's. */
interface ContextOption {
  name?: string;
  callback?: (item: HTMLElement) => unknown;
  condition?: Condition;
  label?: string;
  onClick?: (event: Event, item: HTMLElement) => unknown;
  visible?: Condition;
}

function choiceOf(option: ContextOption): Menu[number] {
  const is14 = game.release.generation === 14;
  const { callback, onClick } = option;
  const [key, condition = true] = is14 ? [option.label, option.visible] : [option.name, option.condition];
  const run: Menu[number][1] | undefined = is14
    ? onClick && ((item, event) => onClick(event, item))
    : callback && ((item) => callback(item));
  if (!key || !run) {
    const needs = is14 ? "label and onClick" : "name and callback";
    throw new Error(`A context menu entry needs ${needs} on Foundry ${game.release.generation}.`);
  }
  return [label(key), run, (item) => (typeof condition === "function" ? condition(item) : condition)];
}

/** Foundry asks once, when it first draws the directory, which may be before `ready`. */
export function contextOptions(kind: string, directory: object): Menu {
  const options: ContextOption[] = [];
  Hooks.callAll(`get${kind}ContextOptions`, directory, options);
  return options.map(choiceOf);
}
