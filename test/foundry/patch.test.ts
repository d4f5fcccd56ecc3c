// @vitest-environment happy-dom
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { patch } from "../../src/foundry/applications/patch.ts";
import "../node/support/polyfills.ts";
import { holds } from "../rules/support.ts";

const parse = (html) => Object.assign(document.createElement("div"), { innerHTML: html });

/** Draws the markup, and gives its root, a way to find things in it, and a way to draw over it. */
function draw(html) {
  const root = parse(html);
  document.body.replaceChildren(root);
  return { root, find: (selector) => root.querySelector(selector), redraw: (next) => patch(root, parse(next)) };
}

function type(field, text) {
  field.focus();
  field.value = text;
}

test("any markup patched onto any other gives the new markup", () => {
  const { nodes } = fc.letrec((tie) => ({
    nodes: fc.array(tie("node"), { maxLength: 4 }).map((list) => list.join("")),
    node: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom("one", "two", " "),
      fc
        .tuple(
          fc.constantFrom("div", "span"),
          fc.constantFrom("", ' class="a"', ' class="a on"', ' data-id="1"'),
          tie("nodes"),
        )
        .map(([tag, attribute, inside]) => `<${tag}${attribute}>${String(inside)}</${tag}>`),
    ),
  }));
  holds(
    fc.property(nodes, nodes, (before, after) => {
      const { root, redraw } = draw(before);
      redraw(after);
      expect(root.innerHTML).toBe(after);
    }),
  );
});

test("an element is kept when its text, attributes and later classes change", () => {
  const { find, redraw } = draw('<button class="tick" title="Old" data-action="a">1</button>');
  const button = find("button");
  redraw('<button class="tick is-on" data-action="a" value="x">2</button>');
  expect(find("button")).toBe(button);
  expect(button.outerHTML).toBe('<button class="tick is-on" data-action="a" value="x">2</button>');
});

test.each([
  ["first class", '<button class="a"></button>', '<button class="b"></button>'],
  ["id", '<button data-id="a"></button>', '<button data-id="b"></button>'],
  ["click action", '<button data-action="a"></button>', '<button data-action="b"></button>'],
  ["field action", '<input data-on="change:a">', '<input data-on="change:b">'],
])("an element with another %s is not reused, so a click or a line cannot go astray", (_what, before, after) => {
  const { root, redraw } = draw(before);
  const old = root.firstChild;
  redraw(after);
  expect(old.isConnected).toBe(false);
});

test("a container is kept when it gains a listener", () => {
  const { find, redraw } = draw("<div><input></div>");
  const input = find("input");
  redraw('<div data-on="escape:cancel"><input></div>');
  expect(find("input")).toBe(input);
});

test("rows are kept by id when they are reordered, added and removed", () => {
  const rows = (...ids) => ids.map((id) => `<p data-id="${id}">${id}</p>`).join("\n");
  const { root, redraw } = draw(rows("a", "b", "c"));
  const [a, , c] = root.children;
  redraw(rows("c", "d", "a"));
  expect([root.children[0] === c, root.children[1].textContent, root.children[2] === a]).toEqual([true, "d", true]);
});

test("a field that is being typed in keeps its text and focus when the stored value changes", () => {
  const { find, redraw } = draw('<input value="Wren">');
  type(find("input"), "Wren the B");
  redraw('<p>News</p><input value="Osk">');
  expect([find("input").value, find("input").defaultValue]).toEqual(["Wren the B", "Osk"]);
  expect(document.activeElement).toBe(find("input"));
});

test("a field shows a new stored value if nobody is typing in it, even with the focus", () => {
  const { find, redraw } = draw('<input value="Wren"><textarea>Old</textarea>');
  find("input").focus();
  redraw('<input value="Osk"><textarea>New</textarea>');
  expect([find("input").value, find("textarea").value]).toEqual(["Osk", "New"]);
});

test("text that is not stored anywhere survives without the focus", () => {
  const { find, redraw } = draw("<input><button>1</button>");
  type(find("input"), "The rope");
  find("button").focus();
  redraw("<input><button>2</button>");
  expect(find("input").value).toBe("The rope");
});

test("a section stays as the user folded or unfolded it", () => {
  const html = '<details class="a"></details><details class="b" open></details>';
  const { find, redraw } = draw(html);
  find(".a").setAttribute("open", "");
  find(".b").removeAttribute("open");
  redraw(html);
  expect([find(".a").hasAttribute("open"), find(".b").hasAttribute("open")]).toEqual([true, false]);
});

test("when the focused control goes, the next step gets the focus, or else the window", () => {
  const { find, redraw } = draw('<div class="ol" tabindex="-1"><button></button></div>');
  find("button").focus();
  redraw('<div class="ol" tabindex="-1"><input data-autofocus></div>');
  expect(document.activeElement).toBe(find("input"));
  redraw('<div class="ol" tabindex="-1"></div>');
  expect(document.activeElement).toBe(find(".ol"));
});

test("a drawer scrolls into view once, and nothing takes the focus or scrolls for a user who is elsewhere", () => {
  const scroll = vi.spyOn(Element.prototype, "scrollIntoView");
  const { find, redraw } = draw("<button></button>");
  redraw('<button></button><div class="ol-drawer" data-id="a"><input data-autofocus></div>');
  expect([scroll.mock.calls.length, document.activeElement.nodeName]).toEqual([0, "BODY"]);
  find("button").focus();
  for (const _ of [1, 2]) redraw('<button></button><div class="ol-drawer" data-id="b"></div>');
  expect(scroll).toHaveBeenCalledOnce();
});
