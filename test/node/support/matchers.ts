// Playwright's assertions on a locator. Each must be awaited, as it first lets the table come to rest.
import { expect } from "vitest";
import { fits, isHidden, nameOf, textOf } from "./roles.ts";

/** `read` throws unless there is exactly one element, so that `.not` cannot pass on a missing one. */
const matcher = (read, judge = (actual, expected = true) => actual === expected) =>
  async function (locator, expected) {
    const actual = await read(locator, expected);
    const wanted = `${this.isNot ? "not " : ""}${this.utils.printExpected(expected ?? true)}`;
    const message = () => `${locator}\nExpected: ${wanted}\nReceived: ${this.utils.printReceived(actual)}`;
    return { pass: judge(actual, expected), message };
  };

const ofOne = (read, judge?) => matcher(async (locator) => read(await locator.element()), judge);

/** A list is compared with all the elements found, one for one. */
const texts = (exact: boolean) =>
  matcher(
    async (locator, expected) => (Array.isArray(expected) ? locator.texts() : textOf(await locator.element())),
    (actual, expected) => {
      const [found, wanted] = [[actual].flat(), [expected].flat()];
      return found.length === wanted.length && found.every((text, index) => fits(text, wanted[index], exact));
    },
  );

const isOff = (element) => element.disabled === true || element.ariaDisabled === "true";

expect.extend({
  toContainText: texts(false),
  toHaveText: texts(true),
  toHaveCount: matcher(async (locator) => (await locator.elements()).length),
  toHaveValue: ofOne(({ value }) => value),
  toHaveAccessibleName: ofOne(nameOf, (name, expected) => fits(name, expected, true)),
  toBeVisible: ofOne((element) => !isHidden(element)),
  toBeChecked: ofOne((element) => element.ariaChecked === "true" || element.checked === true),
  toBeDisabled: ofOne(isOff),
  toBeEnabled: ofOne((element) => !isOff(element)),
});
