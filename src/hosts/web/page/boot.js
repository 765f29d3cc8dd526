// Unpacks the module's glue and `main.js`, and runs them.

import { element, make, reason } from "./dom.js";
import { unpack } from "./unpack.js";

async function boot() {
  const parts = ["glue", "main-script"].map((id) => unpack(id).text());
  const text = (await Promise.all(parts)).join(";\n");
  // In a classic script the glue resolves its own address, which throws in a
  // notebook's frame, since that has none.
  const script = { id: "unpacked", type: "module", text };
  document.head.append(Object.assign(make("script"), script));
}

boot().catch((thrown) => {
  const textContent = `${document.title} cannot start in this browser: ${reason(thrown)}`;
  element("still", HTMLElement).append(
    Object.assign(make("p"), { textContent }),
  );
});
