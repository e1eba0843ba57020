/** Addresses on this server, under whatever path prefix it is hosted. */

const ROOT = new URL("../..", import.meta.url).pathname;

/** @param {string} path without a leading slash, as in `"api/tables"` */
export function url(path) {
  return ROOT + path;
}

/**
 * Load a style sheet that the page's template doesn't link. Never rejects.
 * @param {string} path below `static/`
 * @returns {Promise<unknown>}
 */
export function loadStyle(path) {
  const link = Object.assign(document.createElement("link"), {
    rel: "stylesheet",
    href: url(`static/${path}`),
  });
  return new Promise((resolve) => {
    link.onload = link.onerror = resolve;
    document.head.append(link);
  });
}
