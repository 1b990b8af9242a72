// Messages between the page and Python. pysolvers/bridge/wire.py is the twin, and describes the format.
import { concatenate } from "../model/bytes.js";

/**
 * @param {unknown} message
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function encode(message) {
  /** @type {Uint8Array[]} */
  const blobs = [];
  let size = 0;
  const json = JSON.stringify(message, (_, value) => {
    if (!(value instanceof Uint8Array)) return value;
    blobs.push(value);
    size += value.length;
    return { $: "B", at: size - value.length, size: value.length };
  });
  const text = new TextEncoder().encode(json);
  const length = new Uint8Array(4);
  new DataView(length.buffer).setUint32(0, text.length, true);
  return concatenate([length, text, ...blobs]);
}

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @returns {any}
 */
export function decode(bytes) {
  const start = 4 + new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
  return JSON.parse(new TextDecoder().decode(bytes.subarray(4, start)), (_, value) => {
    if (!value?.$) return value;
    const copy = bytes.slice(start + value.at, start + value.at + value.size);
    return value.$ === "i" ? new Int32Array(copy.buffer) : copy;
  });
}
