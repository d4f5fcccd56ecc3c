// npm run check. The checks of the source leave a core idle for much of their time, so the tests run beside them.
import { exec, spawn } from "node:child_process";
import { once } from "node:events";

const TESTS = "vitest run -c test/vitest.config.ts --project unit --project v14 --mode quick";

// Their output waits, so that it is not mixed into that of the tests.
const source = new Promise<{ hasFailed: boolean; output: string }>((resolve) => {
  exec("npm run check:source 2>&1", (error, output) => resolve({ hasFailed: Boolean(error), output }));
});
const [status] = await once(spawn(TESTS, { shell: true, stdio: "inherit" }), "exit");
const { hasFailed, output } = await source;
console.log(output);
if (status !== 0) console.error("The tests failed.");
if (hasFailed) console.error("Lint, format or types failed.");
process.exitCode = status !== 0 || hasFailed ? 1 : 0;
