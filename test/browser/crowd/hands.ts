// What a user does and reads, run inside the page. Playwright's own clicks are too slow to land at the same moment.

/** A control, by the start of its accessible name, in an actor's sheet, "Survivors" or "chat". */
export interface Control {
  window: string;
  /** The label of a group, and the text of an attempt, that hold it. */
  row?: string;
  attempt?: string;
  name: string;
  /** Typed into a field, in place of a click. */
  type?: string;
}

export interface Act {
  /** Used first, one by one. They write nothing. */
  unfold?: Control[];
  press?: Control;
  /** Whether the press may ask "are you sure?". */
  asks?: boolean;
  /** A name in `calls` below, and its arguments. */
  call?: [string, ...unknown[]];
  visibility?: string;
  faces?: number[];
  /** The call begins this long after the others, and so may or may not know of them. */
  delay?: number;
  /** What the call must be refused with. */
  refused?: string;
}

export function installHands() {
  const pause = (ms = 0) => new Promise((resume) => setTimeout(resume, ms));
  const text = (element) => element?.textContent.replace(/\s+/g, " ").trim() ?? "";
  const all = (root, selector) => [...(root?.querySelectorAll(selector) ?? [])];
  const nameOf = (element): string => element.ariaLabel ?? text(element);
  const actor = (name) => game.actors.getName(name);
  const message = (attempt) => game.messages.find(({ system }) => system.attempt === attempt);
  const titled = (title) =>
    all(document, ".application").find((app) => text(app.querySelector(".window-title")) === title);

  async function until(find, what) {
    for (const start = performance.now(); performance.now() - start < 15_000; await pause(5)) {
      const found = find();
      if (found) return found;
    }
    throw new Error(`${game.user.name} cannot find ${JSON.stringify(what)}`);
  }

  async function windowOf(name) {
    if (name === "chat") return document.querySelector("#chat");
    if (name === "Survivors") {
      if (!titled(name)) (await until(() => all(document, "button").find((b) => nameOf(b) === name), name)).click();
      return until(() => titled(name), name);
    }
    const { sheet } = actor(name) ?? game.actors.find(({ type }) => type === name);
    if (!sheet.rendered) await sheet.render({ force: true });
    return sheet.element;
  }

  const rowOf = (root, name) => root.querySelector(`:is(li, [role=group])[aria-label="${name}"]`);
  const attemptsIn = (root) => all(root, "p").filter((line) => /^Attempt \d+$/.test(text(line)));

  async function locate(control: Control) {
    const root = await windowOf(control.window);
    return until(() => {
      let scope = control.row ? rowOf(root, control.row) : root;
      if (control.attempt) scope = attemptsIn(scope).find((line) => text(line) === control.attempt)?.parentElement;
      return all(scope, "button, input").find((element) =>
        (element.labels?.[0] ? text(element.labels[0]) : nameOf(element)).startsWith(control.name),
      );
    }, control);
  }

  function use(element, { type }: Control) {
    if (type === undefined) return element.click();
    element.value = type;
    element.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
  }

  const api = () => game.system.api;
  const calls = {
    rollTrial: (name, trial) => api().oubliettes.rollTrial(actor(name), trial),
    startScene: (scene) => api().oubliettes.startScene({ ...scene, party: scene.party.map(actor) }),
    endScene: () => api().oubliettes.endScene(),
    rollAction: (name, action) => api().lethe.rollAction(actor(name), action),
    confirmAction: (attempt, how) => api().lethe.confirmAction(message(attempt), how),
    undoAction: (attempt) => api().lethe.undoAction(message(attempt)),
    revealCard: (attempt) => message(attempt).update({ whisper: [], blind: false }),
    deleteCard: (attempt) => message(attempt).delete(),
    clearChat: () => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)),
  };

  let finish;

  /** Makes a move with the socket held, so that no user has heard of another's move when making their own. */
  async function begin({ unfold = [], press, asks, call, visibility = "public", faces = [], delay, refused }: Act) {
    if (game.release.generation >= 14) await game.settings.set("core", "messageMode", visibility);
    else await game.settings.set("core", "rollMode", `${visibility}roll`);
    CONFIG.Dice.randomUniform = () => 1 - ((faces.shift() ?? 1) - 0.5) / 6;
    for (const control of unfold) {
      const element = await locate(control);
      if (element.ariaExpanded !== "true" && element.ariaPressed !== "true") element.click();
      await until(() => element.ariaExpanded === "true" || element.ariaPressed === "true", control);
    }
    const target = press && (await locate(press));

    wire.held = new Promise((release) => (wire.release = release));
    if (target) use(target, press);
    if (asks) (await until(() => all(document, "dialog[open] button").find((b) => text(b) === "Yes"), "Yes")).click();
    const run = async () => {
      const error = await (call && calls[call[0]](...call.slice(1)))?.then(
        () => "",
        ({ stack }) => stack,
      );
      return refused ? (error.includes(refused) ? "" : `Not refused with "${refused}". ${error}`) : (error ?? "");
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

  const facesIn = (root) => all(root, "[role=img]").map((die) => Number(die.ariaLabel));

  const chat = () =>
    all(document, "#chat .chat-message").map((card) => {
      const { id, type } = game.messages.get(card.dataset.messageId);
      return { id, type, content: card.querySelector(".message-content") };
    });

  const isHidden = ({ content }) => text(content) === "A hidden action was taken.";

  function readChat() {
    const sorted = (_key, value) =>
      value?.constructor === Object
        ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
        : value;
    const documents = [...game.actors, ...game.messages].map((doc) => [doc.id, JSON.stringify(doc.toObject(), sorted)]);
    const hash = (json) => {
      let sum = 0;
      for (let index = 0; index < json.length; index++) sum = (Math.imul(sum, 31) + json.charCodeAt(index)) | 0;
      return sum;
    };
    const hidden = chat().filter(isHidden);
    return {
      documents: Object.fromEntries(documents.map(([id, json]) => [id, hash(json)])),
      hidden: hidden.length,
      hiddenMarkups: [...new Set(hidden.map(({ content }) => content.innerHTML))],
      lines: chat()
        .filter(({ type }) => ["notice", "forgetting", "outcome", "scene"].includes(type))
        .map(({ id, type, content }) => ({ id, type, text: text(content) })),
    };
  }

  const cardsOf = (type, read): string[] =>
    chat()
      .filter((card) => card.type === type && !isHidden(card))
      .map(({ content }) => `${text(attemptsIn(content)[0])}: ${read(content)}`)
      .sort();

  async function readOubliettes(delvers: string[], own?: string) {
    const prompt = own ? text(rowOf(await windowOf(own), "Choose the wound")) : "";
    const tracker = await windowOf("campaign");
    const matching = (root, selector, pattern): string[] =>
      all(root, selector)
        .map(nameOf)
        .filter((name) => pattern.test(name));
    const rows = delvers.map((name) => {
      const row = rowOf(tracker, name);
      const actions = matching(row, "[aria-label]", /^Action \d|actions? left$/);
      return [name, [...actions, ...matching(row, "p", /^(Scar|Out of use): /).sort()]];
    });
    const meter = text(tracker.querySelector("[role=status]"));
    return {
      status: api().oubliettes.sceneStatus(),
      meter: [/^\d+/, /\d+(?= actions? (is|are) hidden)/].map((pattern) => Number(meter.match(pattern)?.[0] ?? 0)),
      rows: Object.fromEntries(rows),
      choosing: matching(rowOf(tracker, "Wounds"), "li", /is choosing/)
        .map((line): string => line.split(" ")[0])
        .sort(),
      owes: prompt ? Number(prompt.match(/Vault (\d+)/)?.[1]) : null,
      cards: cardsOf("trial", (card) => {
        const words = matching(card, "p", /^(Success|Failure|Did not count.*)$/);
        return [facesIn(card).join(""), ...words].join(" ");
      }),
    };
  }

  function readAction(root) {
    const words = text(root);
    if (words.includes("Cancelled.")) return "cancelled";
    const threats = all(root, "li").filter((line) => text(line).startsWith("Threat"));
    const placed = threats.map((threat) => facesIn(threat)[0] ?? "-").join("");
    if (!words.includes("The action succeeds.")) return `${facesIn(rowOf(root, "Dice")).join("")} placing ${placed}`;
    const [cost = ""] = words.match(/\d+ \+ \d|(?<=The push cost )\d/) ?? [];
    return `confirmed ${placed} ${cost}`.trim();
  }

  async function readLethe(survivors: string[], watched: string[]) {
    const sheets = {};
    for (const name of watched) {
      const root = game.user.isGM ? rowOf(await windowOf("Survivors"), name) : await windowOf(name);
      sheets[name] = {
        track: text(rowOf(root, "Oblivion")?.querySelector("[role=status]")),
        struck: all(root, "s").map(text),
        pending: attemptsIn(root)
          .map((line) => `${text(line)}: ${readAction(line.parentElement)}`)
          .sort(),
      };
    }
    return {
      status: Object.fromEntries(survivors.map((name) => [name, api().lethe.status(actor(name))])),
      sheets,
      cards: cardsOf("action", readAction),
    };
  }

  globalThis.hands = { begin, release, readChat, readOubliettes, readLethe };
}
