// An engine's files: fetched when first needed, and then kept for offline use beside the service worker's copy.
import engines from "virtual:engines";
import { fetchFile } from "../files.js";

/** @typedef {{name: string, url: string, bytes: number}} File gzipped, under a name that holds its hash */

const CACHE = "pysolvers-engines";
const STALLED_AFTER_MS = 30_000;

/** Storage may be blocked. The engine is then downloaded on each visit. */
const openCache = async () => globalThis.caches?.open(CACHE).catch(() => undefined);

/** @param {string} language */
export const isBuiltIn = (language) => language in engines;

/**
 * How much is still to be downloaded.
 * @param {string} language
 */
export async function bytesLacking(language) {
  if (!isBuiltIn(language)) return 0;
  const cache = await openCache();
  const kept = await Promise.all(engines[language].map(({ url }) => cache?.match(url)));
  return engines[language].reduce((sum, { bytes }, at) => sum + (kept[at] ? 0 : bytes), 0);
}

/**
 * Unpacking checks the file's sum, so one that is cut short or replaced fails here.
 * @param {Blob} packed
 */
const unpack = (packed) =>
  new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

/**
 * @param {File} file
 * @param {AbortSignal} signal
 * @param {(bytes: number) => void} onBytes
 */
async function load({ url }, signal, onBytes) {
  const cache = await openCache();
  const kept = await cache?.match(url);
  if (kept) {
    const content = await kept
      .blob()
      .then(unpack)
      .catch(() => null);
    if (content) return content;
    await cache?.delete(url);
  }
  const { body } = await fetchFile(url, { afresh: true, signal });
  const counter = new TransformStream({
    transform(chunk, stream) {
      onBytes(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const packed = await new Response(body?.pipeThrough(counter)).blob();
  const content = await unpack(packed);
  await cache?.put(url, new Response(packed)).catch(() => {}); // full storage loses only the offline copy
  return content;
}

/** Removes the files of this site's earlier versions. Other sites on the origin may share the cache. */
async function removeOutdated() {
  const [cache, folder] = [await openCache(), new URL("./engines/", location.href).href];
  const current = Object.values(engines).flatMap((files) =>
    files.map(({ url }) => new URL(url, location.href).href),
  );
  for (const { url } of (await cache?.keys()) ?? [])
    if (url.startsWith(folder) && !current.includes(url)) await cache?.delete(url);
}

/**
 * @param {string} language
 * @param {AbortSignal} signal
 * @param {(bytes: number) => void} onProgress told how much has been downloaded, if anything has to be
 * @returns {Promise<Record<string, ArrayBuffer>>}
 */
export async function filesOf(language, signal, onProgress) {
  const over = new AbortController();
  let [received, watchdog] = [0, setTimeout(() => over.abort(), STALLED_AFTER_MS)];
  const onBytes = (/** @type {number} */ bytes) => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => over.abort(), STALLED_AFTER_MS);
    received += bytes;
    onProgress(received);
  };
  try {
    await removeOutdated();
    signal.throwIfAborted();
    signal.addEventListener("abort", () => over.abort(), over); // iOS lacks AbortSignal.any before 17.4
    const loads = engines[language].map(async (file) => [file.name, await load(file, over.signal, onBytes)]);
    return Object.fromEntries(await Promise.all(loads));
  } finally {
    clearTimeout(watchdog);
    over.abort();
  }
}
