// Seats the crowd at the Node table.
import type { Chance } from "../../browser/crowd/chance.ts";
import type { Room } from "../../browser/crowd/crowd.ts";
import { SCRIPTS } from "../../browser/crowd/scripts.ts";
import type { Client, Table } from "../support/index.ts";

/** A round's messages are delayed for this many hops, which is more than any move takes. */
const HOPS = 40;

/** Stands for the browser tests' `wire`. Lag is imitated by letting a held connection through at random moments. */
function wireOf(client: Client, nextDelay: () => number) {
  const { setTimeout, clearTimeout } = client.globals;
  let timer;
  const hop = (left: number) => {
    client.release();
    if (left === 0) return;
    client.hold();
    timer = setTimeout(() => hop(left - 1), nextDelay());
  };
  return {
    set held(isHeld) {
      clearTimeout(timer);
      if (isHeld) client.hold();
      else timer = setTimeout(() => hop(HOPS), nextDelay());
    },
  };
}

export function roomAt(table: Table, chance: Chance): Room {
  let nextDelay = () => 0;
  return {
    async join(user) {
      const client = await table.join(user);
      const run = (code: string) => client.globals.Function(code)();
      const install = () => {
        client.globals.wire = wireOf(client, () => nextDelay());
        for (const script of SCRIPTS) run(script);
        // These are drawn only once a test has asked for them.
        client.sidebar("actors");
        client.cards();
      };
      install();
      return {
        evaluate: async (script, argument) => run(`return ${String(script)}`)(structuredClone(argument)),
        reload: () => client.reload().then(install),
      };
    },
    rest: () => table.rest(),
    setLag: (lag, jitter) => (nextDelay = () => chance.between(lag, lag + jitter) / 2),
    allowError: (text) => table.allowError(text),
    errors: () => table.errors,
    onceDrawn: (check) => check(),
  };
}
