/**
 * Runs in the page before its scripts, and puts `globalThis.wire` between the page and its sockets, to count, delay or
 * hold messages in their order. It reads none of them, so it suits Foundry's protocol as well as the practice table's.
 */
export function tapSockets() {
  const wire = { messages: 0, lag: 0, jitter: 0, held: undefined, release: undefined };
  globalThis.wire = wire;

  function lane() {
    let last = Promise.resolve();
    let waiting = 0;
    return (deliver) => {
      const pass = () => {
        wire.messages += 1;
        deliver();
      };
      const delay = (wire.lag + Math.random() * wire.jitter) / 2;
      if (!delay && !waiting && !wire.held) return pass();
      const due = performance.now() + delay;
      waiting += 1;
      last = last
        .then(() => wire.held)
        // A task of its own, as each real message has.
        .then(() => new Promise((arrive) => setTimeout(arrive, due - performance.now())))
        .then(() => {
          waiting -= 1;
          pass();
        });
    };
  }

  globalThis.WebSocket = class extends WebSocket {
    outward = lane();

    constructor(url, protocols) {
      super(url, protocols);
      const inward = lane();
      this.addEventListener("message", (event) => {
        if (!event.isTrusted) return;
        event.stopImmediatePropagation();
        inward(() => this.dispatchEvent(new MessageEvent("message", { data: event.data })));
      });
    }

    override send(data) {
      this.outward(() => this.readyState === this.OPEN && super.send(data));
    }
  };
}
