// Real PNG files for tests.
import { crc32, deflateSync } from "node:zlib";

function chunk(type: string, data: Uint8Array) {
  const body = Buffer.concat([Buffer.from(type), data]);
  const [length, checksum] = [Buffer.alloc(4), Buffer.alloc(4)];
  length.writeUInt32BE(data.length);
  checksum.writeUInt32BE(crc32(body));
  return Buffer.concat([length, body, checksum]);
}

/** A square of colours that follow from the seed. It is not compressed, and so takes three bytes a pixel. */
export function png(seed: number, size = 8): Uint8Array<ArrayBuffer> {
  const header = Buffer.from([0, 0, size >> 8, size & 255, 0, 0, size >> 8, size & 255, 8, 2, 0, 0, 0]);
  const rows = Buffer.alloc(size * (1 + 3 * size));
  for (let y = 0; y < size; y++)
    for (let x = 0; x < size; x++)
      rows.set(
        [seed * 47 + (x * 60) / size, seed * 91 + (y * 60) / size, seed * 13 + 90],
        y * (1 + 3 * size) + 1 + 3 * x,
      );
  const chunks = [
    chunk("IHDR", header),
    chunk("IDAT", deflateSync(rows, { level: 0 })),
    chunk("IEND", Buffer.alloc(0)),
  ];
  return new Uint8Array(Buffer.concat([Buffer.from("\x89PNG\r\n\x1a\n", "latin1"), ...chunks]));
}
