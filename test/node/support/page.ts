// The entry of the practice table's page in Node. It is bundled, and run afresh for each client.
import { ChatLog } from "../../../tools/table/browser/ui/chat-log.ts";
import { Directory } from "../../../tools/table/browser/ui/directory.ts";
import { Hotbar } from "../../../tools/table/browser/ui/hotbar.ts";
import { Sidebar } from "../../../tools/table/browser/ui/sidebar.ts";

export { play } from "../../../tools/table/browser/play.ts";

/** Drawing is most of a test's cost, so these methods do nothing until the function returned is called. */
function putOff(...methods) {
  const originals = methods.map(([Class, name]) => Class.prototype[name]);
  const waiting = methods.map(() => new Set());
  methods.forEach(([Class, name], index) => {
    Class.prototype[name] = function () {
      waiting[index].add(this);
    };
  });
  return () =>
    methods.splice(0).forEach(([Class, name], index) => {
      Class.prototype[name] = originals[index];
      if (name === "render" || name.startsWith("_draw")) for (const part of waiting[index]) part[name]();
    });
}

export const showSidebar = putOff([Directory, "render"], [Hotbar, "render"], [Sidebar, "_drawPacks"]);

export const showChat = putOff([ChatLog, "_draw"], [ChatLog, "postOne"], [ChatLog, "updateMessage"]);
