// Just enough of a canvas to paint the preview picture, and to write it as a PNG.

import { deflateSync, gzipSync } from "node:zlib";

/** @typedef {[x: number, y: number]} Point */

export class Raster {
  /**
   * @param {number} width
   * @param {number} height
   */
  constructor(width, height) {
    this.width = width;
    this.height = height;
    /** As PNG has them: each row is a byte for its filter, and then red, green and blue. */
    this.rows = new Uint8ClampedArray(height * (1 + 3 * width));
  }

  /**
   * Paints each pixel from one corner up to the other, as far as `cover` says, from 0 to 1.
   * @param {Point} from
   * @param {Point} to
   * @param {string} colour As "#rrggbb".
   * @param {(x: number, y: number) => number} cover
   * @returns {void}
   */
  fill([left, top], [right, bottom], colour, cover = () => 1) {
    const channels = Buffer.from(colour.slice(1), "hex");
    for (let y = Math.max(0, Math.floor(top)); y < Math.min(this.height, bottom); y++) {
      for (let x = Math.max(0, Math.floor(left)); x < Math.min(this.width, right); x++) {
        const share = Math.max(0, Math.min(1, cover(x + 0.5, y + 0.5)));
        const start = y * (1 + 3 * this.width) + 1 + 3 * x;
        for (let channel = 0; channel < 3; channel++)
          this.rows[start + channel] += share * (channels[channel] - this.rows[start + channel]);
      }
    }
  }

  /**
   * A line with round ends. From a point to itself, it is a disc.
   * @param {Point} from
   * @param {Point} to
   * @param {number} width
   * @param {string} colour
   * @returns {void}
   */
  stroke([x0, y0], [x1, y1], width, colour) {
    const [dx, dy] = [x1 - x0, y1 - y0];
    this.fill(
      [Math.min(x0, x1) - width, Math.min(y0, y1) - width],
      [Math.max(x0, x1) + width, Math.max(y0, y1) + width],
      colour,
      (x, y) => {
        const along = ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy || 1);
        const nearest = Math.max(0, Math.min(1, along));
        return (width + 1) / 2 - Math.hypot(x - x0 - nearest * dx, y - y0 - nearest * dy);
      },
    );
  }

  /** @returns {Buffer} */
  toPng() {
    const eightBitRgb = Buffer.of(8, 2, 0, 0, 0);
    return Buffer.concat([
      Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
      chunk("IHDR", Buffer.concat([bigEndian(this.width), bigEndian(this.height), eightBitRgb])),
      chunk("IDAT", deflateSync(new Uint8Array(this.rows.buffer))),
      chunk("IEND", Buffer.of()),
    ]);
  }
}

/**
 * @param {number} number
 * @returns {Buffer}
 */
function bigEndian(number) {
  return Buffer.of(number >>> 24, number >>> 16, number >>> 8, number);
}

/**
 * @param {string} type
 * @param {Buffer} data
 * @returns {Buffer}
 */
function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  // Early Node 20 has no zlib.crc32, but a gzip file ends with the same sum and then a length.
  const checksum = gzipSync(body).subarray(-8).readUInt32LE();
  return Buffer.concat([bigEndian(data.length), body, bigEndian(checksum)]);
}
