// Tells the page where it is published.

/**
 * Chat programs want whole addresses in a link's preview, and a framed game shares this one.
 * @param {string} page
 * @param {string} address empty if there is none
 */
export function withAddress(page, address) {
  if (!address) return page;
  const tag = (/** @type {string} */ name, /** @type {URL} */ url) => `<meta property="og:${name}" content="${url.href.replaceAll('&', '&amp;')}">`;
  const home = new URL(address);
  // Without its last slash a folder's name would be taken for a file's.
  const folder = /\.html?$|\/$/.test(home.pathname) ? home : new URL(`${home.pathname}/`, home);
  return page.replace(/<meta property="og:image" content="(.*?)">/, (_, picture) => `${tag('url', home)}\n${tag('image', new URL(picture, folder))}`);
}
