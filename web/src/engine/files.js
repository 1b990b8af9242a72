// Fetching the site's own files.

/**
 * One of Python's files. A portal or a proxy may answer with a page in its place, and the browser may keep that.
 * @param {string} address
 * @param {{afresh: boolean, signal?: AbortSignal}} how `afresh` is for a retry
 */
export async function fetchFile(address, { afresh, signal }) {
  const response = await fetch(address, { cache: afresh ? "reload" : "default", signal });
  if (!response.ok || response.headers.get("content-type")?.includes("text/html"))
    throw new Error(`${response.status} ${address}`);
  return response;
}

/** Whether a newer deployment has replaced this page, so that the files which it has yet to load are gone. */
export async function isOutdated() {
  const scriptOf = (/** @type {Document} */ page) =>
    page.querySelector("script[type=module]")?.getAttribute("src");
  try {
    const response = await fetch(location.href, { cache: "reload" });
    const newest = scriptOf(new DOMParser().parseFromString(await response.text(), "text/html"));
    return Boolean(response.ok && newest?.startsWith("./assets/") && newest !== scriptOf(document));
  } catch {
    return false;
  }
}
