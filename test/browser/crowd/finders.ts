// Finding windows, rows and text, for hands.ts and eyes.ts. It runs inside the page.
export function installFinders() {
  const pause = (ms = 0) => new Promise((resume) => setTimeout(resume, ms));
  const text = (element) => element?.textContent.replace(/\s+/g, " ").trim() ?? "";
  const all = (root, selector) => [...(root?.querySelectorAll(selector) ?? [])];
  const nameOf = (element): string => element.ariaLabel ?? text(element);
  const actor = (name) => game.actors.getName(name);

  async function until(find, what) {
    for (let tries = 0; tries < 3000; tries++, await pause(5)) {
      const found = find();
      if (found) return found;
    }
    throw new Error(`${game.user.name} cannot find ${JSON.stringify(what)}`);
  }

  async function windowOf(name) {
    if (name === "chat") return document.querySelector("#chat");
    if (name === "forgetting") return until(() => document.querySelector("#ol-forgetting"), name);
    if (name === "Action") return document.querySelector("#ol-action");
    const { sheet } = actor(name) ?? game.actors.find((other) => other.type === name && !other.name.startsWith("Copy"));
    if (!sheet.rendered) await sheet.render({ force: true });
    return sheet.element;
  }

  const rowOf = (root, name) => root.querySelector(`:is(li, [role=group])[aria-label="${name}"]`);
  const attemptsIn = (root) => all(root, "p").filter((line) => /^Attempt \d+$/.test(text(line)));

  /** Brings the action of this tab to Lethe's panel. */
  async function showTab(tab) {
    if (tab.ariaPressed !== "true") tab.click();
    await until(() => tab.ariaPressed === "true", text(tab));
  }

  const panelTabs = () => all(document, "#ol-action .ol-action-tab");

  globalThis.finders = { showTab, panelTabs, pause, text, all, nameOf, actor, until, windowOf, rowOf, attemptsIn };
}
