/** A slow network, in one direction of one socket. */
export type Lane = (deliver: () => void) => void;

/** Gives lanes that each take half of a round trip. The jitter is seeded, and never reorders a lane. */
export function slowLanes(lag: number, jitter: number): () => Lane {
  let seed = 1;
  const random = (): number => (seed = (seed * 48271) % 2147483647) / 2147483647;
  return () => {
    if (lag + jitter === 0) return (deliver) => deliver();
    let last: Promise<void> = Promise.resolve();
    return (deliver) => {
      const delay = new Promise((resolve) => setTimeout(resolve, (lag + random() * jitter) / 2).unref());
      last = Promise.all([last, delay]).then(deliver);
    };
  };
}
