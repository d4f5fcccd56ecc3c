// What a user does, run inside the page. Playwright's own clicks are too slow to land at the same moment.

/** A control, by the start of its accessible name, in an actor's sheet, "Action" or "chat". */
export interface Control {
  window: string;
  /** The label of a group, and the text of an attempt, that hold it. */
  row?: string;
  attempt?: string;
  /** The start of the label of a group within that row. */
  group?: string;
  name: string;
  /** Typed into a field or picked from a list, in place of a click. */
  type?: string;
  /** Which of several with that name, counting from 0. */
  nth?: number;
}

export interface Act {
  /** Used first, one by one. They write nothing. */
  unfold?: Control[];
  /** Clicked, ticked or filled in next. They write nothing either. */
  prepare?: Control[];
  press?: Control;
  /** Words of the question that the press must ask. The user agrees. */
  asks?: string;
  /** A name in `calls` below, and its arguments. */
  call?: [string, ...unknown[]];
  visibility?: string;
  faces?: number[];
  /** The call begins this long after the others, and so may or may not know of them. */
  delay?: number;
  /** What the call must be refused with. */
  refused?: string;
  /** What the call is refused with if it loses a race. */
  mayLose?: string;
  /** A module vetoes the move's chat messages, or this one of its other writes, counting from 1. */
  veto?: "card" | number;
}

/** What a user was told of a veto: that the move is saved and its card is missing, or that it is not saved. */
export type Told = "saved" | "unsaved" | undefined;

export function installHands() {
  const { pause, text, all, nameOf, actor, until, windowOf, rowOf, attemptsIn, showTab, panelTabs } = finders;
  const message = (attempt) =>
    game.messages.find(({ type, system }) => type !== "prompt" && system.attempt === attempt);

  function find(root, control: Control) {
    let scope = control.row ? rowOf(root, control.row) : root;
    if (control.window === "Action") scope = root;
    else if (control.attempt) scope = attemptsIn(scope).find((line) => text(line) === control.attempt)?.parentElement;
    if (control.group) scope = scope?.querySelector(`[role=group][aria-label^="${control.group}"]`);
    return all(scope, "button, input, select").filter((element) =>
      (element.labels?.[0] ? text(element.labels[0]) : nameOf(element)).startsWith(control.name),
    )[control.nth ?? 0];
  }

  async function locate(control: Control) {
    if (control.window === "Action") await until(() => document.querySelector("#ol-action"), control);
    const root = await windowOf(control.window);
    const isWanted = (tab) => control.window === "Action" && tab.title === control.attempt && text(tab) === control.row;
    for (const tab of panelTabs().filter(isWanted)) await showTab(tab);
    return until(() => find(root, control), control);
  }

  function fill(element, { type }: Control) {
    const isList = element.localName === "select";
    element.value = isList ? all(element, "option").find((option) => text(option) === type).value : type;
    element.dispatchEvent(new Event(isList ? "change" : "input", { bubbles: true }));
  }

  async function prepare(control: Control) {
    const element = await locate(control);
    if (control.type === undefined) element.click();
    else fill(element, control);
    return pause();
  }

  function use(element, { type }: Control) {
    if (type === undefined) return element.click();
    element.value = type;
    element.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
  }

  const question = (words) => all(document, "dialog[open]").find((dialog) => text(dialog).includes(words));
  const agree = (dialog) =>
    all(dialog, "button")
      .find((button) => text(button) === "Yes")
      .click();

  /** Reopening deletes the wounds and rewards of a scene, so this is where a copy could reach the original's. */
  async function reopenAndDelete(name) {
    (await locate({ window: name, name: "Reopen" })).click();
    await until(() => {
      const dialog = question("Reopen it?");
      if (dialog) agree(dialog);
      return api().oubliettes.sceneStatus();
    }, `an open scene in ${name}`);
    await actor(name).delete();
  }

  /** Makes the first of these corrections that a survivor's row offers. */
  async function correctSomehow(row, names) {
    const root = await windowOf("journey");
    (await until(() => rowOf(root, row), row)).querySelector('[aria-expanded="false"]')?.click();
    (await until(() => names.map((name) => find(root, { window: "journey", row, name })).find(Boolean), row)).click();
  }

  const api = () => game.system.api;
  const calls = {
    rollTrial: (name, trial) => api().oubliettes.rollTrial(actor(name), trial),
    rollWithScars(name) {
      const scars = actor(name).items.filter(({ type, system }) => type === "wound" && !system.bonus);
      const open = scars.filter(({ system }) => !system.healed && !system.clearedBy);
      return api().oubliettes.rollTrial(actor(name), { using: open.map(({ id }) => id) });
    },
    startScene: (scene) => api().oubliettes.startScene({ ...scene, party: scene.party.map(actor) }),
    endScene: () => api().oubliettes.endScene(),
    rollAction: (name, action) => api().lethe.rollAction(actor(name), action),
    confirmAction: (attempt, how) => api().lethe.confirmAction(message(attempt), how),
    undoAction: (attempt) => api().lethe.undoAction(message(attempt)),
    duplicate: (name, copy) =>
      (actor(name) ?? game.actors.find(({ type }) => type === name)).clone(
        { name: copy },
        { save: true, addSource: true },
      ),
    deleteActor: (name) => actor(name).delete(),
    reopenAndDelete,
    correctSomehow,
    async clickTwice(control) {
      for (const _ of [1, 2]) await prepare(control);
    },
    revealCard: (attempt) => message(attempt).update({ whisper: [], blind: false }),
    deleteCard: (attempt) => message(attempt).delete(),
    clearChat: () => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)),
  };

  const WRITES = ["preUpdateActor", "preCreateItem", "preUpdateItem", "preDeleteItem", "preUpdateChatMessage"];

  /** Vetoes as a module would, and notes the user's warnings. Gives the function that stops both. */
  function watch(veto: Act["veto"], warnings: string[]) {
    let writes = 0;
    let wasVetoed = false;
    const allows = () => {
      const isVetoed = veto === "card" || ++writes === veto;
      wasVetoed ||= isVetoed;
      return !isVetoed;
    };
    const hooks = (veto === "card" ? ["preCreateChatMessage"] : WRITES).map((name) => [name, Hooks.on(name, allows)]);
    // A question and its suggestions are kept as messages, so these are writes like any other.
    for (const name of veto === "card" ? [] : ["preCreateChatMessage", "preDeleteChatMessage"])
      hooks.push([name, Hooks.on(name, ({ type }) => !["prompt", "suggestion"].includes(type) || allows())]);
    const warn = ui.notifications.warn.bind(ui.notifications);
    ui.notifications.warn = (words, options) => (warnings.push(words), warn(words, options));
    return () => {
      for (const [name, id] of hooks) Hooks.off(name, id);
      ui.notifications.warn = warn;
      return wasVetoed;
    };
  }

  let finish;
  let stopWatching;
  let warnings: string[];

  /** Makes a move with the socket held, so that no user has heard of another's move when making their own. */
  async function begin(act: Act) {
    const { unfold = [], press, asks, call, visibility = "public", faces = [], delay, refused, mayLose, veto } = act;
    if (game.release.generation >= 14) await game.settings.set("core", "messageMode", visibility);
    else await game.settings.set("core", "rollMode", `${visibility}roll`);
    CONFIG.Dice.randomUniform = () => 1 - ((faces.shift() ?? 1) - 0.5) / 6;
    for (const control of unfold) {
      const element = await locate(control);
      if (element.ariaExpanded !== "true" && element.ariaPressed !== "true") element.click();
      await until(() => element.ariaExpanded === "true" || element.ariaPressed === "true", control);
    }
    for (const control of act.prepare ?? []) await prepare(control);
    const target = press && (await locate(press));

    stopWatching = watch(veto, (warnings = []));
    wire.held = new Promise((release) => (wire.release = release));
    if (target) use(target, press);
    if (asks) agree(await until(() => question(asks), asks));
    const run = async () => {
      const error = await (call && calls[call[0]](...call.slice(1)))?.then(
        () => "",
        ({ stack }) => stack,
      );
      if (refused) return error.includes(refused) ? "" : `Not refused with "${refused}". ${error}`;
      if (!error || (mayLose && new RegExp(mayLose).test(error))) return "";
      // A macro is told of a veto by a rejection.
      return toldBy([error]) ? void warnings.push(error) : error;
    };
    const running = delay ? undefined : run();
    finish = () => running ?? pause(delay).then(run);
    await pause();
  }

  /** Lets the move go, and gives its error if it has one. With `cutAfter`, the line goes dead after that long. */
  async function release(cutAfter?: number) {
    wire.release();
    wire.held = undefined;
    if (cutAfter === undefined) return finish();
    await pause(cutAfter);
    wire.held = new Promise(() => {});
    return "";
  }

  function toldBy(lines: string[]): Told {
    if (lines.some((line) => line.includes("Foundry did not save that"))) return "unsaved";
    return lines.some((line) => line.includes("That is saved and counts")) ? "saved" : undefined;
  }

  /** Ends the move, once the table is at rest. */
  function report() {
    const told = toldBy(warnings);
    globalThis.isCardHeld = told === "saved";
    return { wasVetoed: stopWatching(), told };
  }

  globalThis.hands = { begin, release, report };
}
