// The page's large parts are packed: gzip, in base64.

import { element } from "./dom.js";

/**
 * The part that is in the script element with this id.
 * @param {string} id
 */
export function unpack(id) {
  const letters = atob(element(id, HTMLScriptElement).text);
  // A plain loop is quickest, and the first picture waits for this.
  const bytes = new Uint8Array(letters.length);
  for (let n = 0; n < bytes.length; n++) bytes[n] = letters.charCodeAt(n);
  const packed = new Blob([bytes]).stream();
  return new Response(packed.pipeThrough(new DecompressionStream("gzip")));
}
