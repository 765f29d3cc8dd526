// Programs that share a browser must not share their runs.

import { element } from "./dom.js";

/** What the name of everything that this program stores starts with. */
export const STORAGE = element("storage", HTMLMetaElement).content;
