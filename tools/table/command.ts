/** The practice table's command line. */
import { spawn } from "node:child_process";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { startTable } from "./server.ts";
import { messageOf } from "./shared/objects.ts";

const HELP = `Runs the practice table, a preview and test harness for this system. Playing needs Foundry VTT.

  --port N         port to listen on; 0 takes any free one (30013)
  --data DIR       where the world is kept
  --system DIR     the built system to load
  --foundry 13|14  the generation to imitate (14)
  --lag MS         added to every round trip (0)
  --prefix PATH    a route prefix, like Foundry's
  --world ID       game.world.id (practice)
  --empty          start a new world with nothing in it
  --no-open        do not open a browser`;

function wholeNumber(option: string, text: string, max: number): number {
  if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
  throw new Error(`--${option} must be a whole number from 0 to ${max}, not "${text}".`);
}

function openBrowser(url: string): void {
  const openers: Record<string, string> = { darwin: "open", win32: "explorer" };
  spawn(openers[process.platform] ?? "xdg-open", [url], { stdio: "ignore", detached: true })
    .on("error", () => console.log("No browser could be started. Open that address in one."))
    .unref();
}

/** Resolves once the table is listening. It then runs until the process is told to stop. */
export async function runTable(
  argv: string[],
  defaults: { system: string; page: string; data: string },
): Promise<void> {
  const { values } = parseArgs({
    args: argv,
    options: {
      port: { type: "string", default: "30013" },
      data: { type: "string", default: defaults.data },
      system: { type: "string", default: defaults.system },
      foundry: { type: "string", default: "14" },
      lag: { type: "string", default: "0" },
      prefix: { type: "string", default: "" },
      world: { type: "string", default: "practice" },
      empty: { type: "boolean", default: false },
      "no-open": { type: "boolean", default: false },
      help: { type: "boolean", short: "h", default: false },
    },
  });
  if (values.help) return console.log(HELP);
  const { foundry, prefix, world, empty } = values;
  if (foundry !== "13" && foundry !== "14") throw new Error(`--foundry must be 13 or 14, not "${foundry}".`);
  if (!/^[\w/-]*$/.test(prefix)) throw new Error(`--prefix takes letters, digits, "-", "_" and "/", not "${prefix}".`);
  if (!/^[\w-]+$/.test(world)) throw new Error(`--world takes letters, digits, "-" and "_", not "${world}".`);

  const data = resolve(values.data);
  const table = await startTable({
    port: wholeNumber("port", values.port, 65535),
    lag: wholeNumber("lag", values.lag, 60000),
    foundry: foundry === "13" ? 13 : 14,
    system: resolve(values.system),
    page: defaults.page,
    data,
    empty,
    prefix,
    world,
  });
  const stop = (): void => {
    table.close().then(
      () => process.exit(0),
      (error: unknown) => {
        console.error(`The world could not be saved: ${messageOf(error)}`);
        process.exit(1);
      },
    );
  };
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, stop);
  console.log(`Practice table: ${table.url}/join\nThe world is kept in ${data}. Press Ctrl+C to stop.`);
  if (!values["no-open"]) openBrowser(`${table.url}/join`);
}
