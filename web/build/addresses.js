// Where the site and its source are. The Pages workflow says; without it, the site only knows its own paths.

/** @param {string} name of a variable in the environment */
function addressIn(name) {
  const given = process.env[name];
  if (!given) return null;
  if (!/^https?:\/\//.test(given) || !URL.canParse(given))
    throw new Error(
      `${name} must be a whole address, such as https://example.org/puzzles/, but is “${given}”.`,
    );
  return new URL(given).href;
}

export const SITE = addressIn("SITE_URL")?.replace(/\/?$/, "/") ?? null;
/** Absolute, or else from the site's root. */
export const SOURCE = addressIn("REPOSITORY_URL") ?? "pysolvers.tar.gz";
