// An operation that cannot go on throws a Refusal. A user sees it as a warning, and a macro gets it as an Error.
import { Refusal } from "../rules/refusal.ts";
import { format } from "./i18n.ts";
import { notify } from "./notifications.ts";

export const localizeRefusal = ({ key, data }: Refusal): string => format(`Refusal.${key}`, data);

/** Runs what a user asked for, and warns them if it is refused. Resolves to whether it was done. */
export async function runAndNotify(operation: () => unknown): Promise<boolean> {
  try {
    await operation();
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify("warn", localizeRefusal(error));
    return false;
  }
}

const localizeError = (error: unknown): unknown =>
  error instanceof Refusal ? new Error(localizeRefusal(error)) : error;

/** Wraps an operation for the API, so that a refusal rejects with a message in the user's language. */
export function localizeErrors<Args extends unknown[], Result>(
  operation: (...args: Args) => Promise<Result>,
): (...args: Args) => Promise<Result> {
  return async (...args) => {
    try {
      return await operation(...args);
    } catch (error) {
      throw localizeError(error);
    }
  };
}

/** The same, for a call that answers at once. */
export function localizeErrorsSync<Args extends unknown[], Result>(
  query: (...args: Args) => Result,
): (...args: Args) => Result {
  return (...args) => {
    try {
      return query(...args);
    } catch (error) {
      throw localizeError(error);
    }
  };
}
