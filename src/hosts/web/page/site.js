// The page as a part of a site, with the other files of `docs/` beside it.

import { make } from "./dom.js";
import { STORAGE } from "./storage-name.js";

/** Makes the page installable, and has it kept for when there is no network. */
export function joinSite() {
  // Any other program's page is one file, with no site around it.
  if (STORAGE !== "encore") return;
  for (const [rel, href] of [
    ["manifest", "encore.webmanifest"],
    ["apple-touch-icon", "icon-192.png"],
  ]) {
    document.head.append(Object.assign(make("link"), { rel, href }));
  }
  // A page that is hosted alone has no worker, and plays as well without.
  navigator.serviceWorker?.register("worker.js").catch(() => {});
}
