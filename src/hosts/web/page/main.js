// Starts the arcade, and gives it frames.

import { watchThePlayer } from "./attention.js";
import { element, reason } from "./dom.js";
import init, { Arcade, tapeOfPanic } from "./encore.js";
import { Gamepads } from "./gamepad.js";
import { listenToKeys } from "./keys.js";
import { Page } from "./page.js";
import { followStorage } from "./refresh.js";

import { Speaker } from "./speaker.js";
import { unpack } from "./unpack.js";
import { Vault } from "./vault.js";
import { View } from "./view.js";

/** What may give a sleeping cabinet something to do. */
const STIRS = [
  "keydown",
  "keyup",
  "pointerdown",
  "pointermove",
  "pointerup",
  "pointercancel",
  "gamepadconnected",
  "visibilitychange",
];

/** The module's memory, once it has been unpacked from the page and started. */
async function loadModule() {
  const { memory } = await init({
    module_or_path: await unpack("wasm").arrayBuffer(),
  });
  return memory;
}

/**
 * Says that the module has stopped, and hands over the run that was being played.
 * @param {Page} page
 * @param {unknown} thrown
 */
function reportPanic(page, thrown) {
  const [tape, name] = [tapeOfPanic(), "panic.tape"];
  if (tape) page.download(name, new TextEncoder().encode(tape));
  const kept = tape ? ` The run is among your downloads, as ${name}.` : "";
  page.insist(
    `${document.title} has stopped: ${reason(thrown)}.${kept} Reload the page.`,
  );
}

/** @param {Page} page */
async function start(page) {
  const [memory, vault, speaker] = [
    await loadModule(),
    new Vault(),
    new Speaker(),
  ];
  const arcade = new Arcade(page, vault, -new Date().getTimezoneOffset());
  const context = page.canvas.getContext("2d", { alpha: false });
  const gamepads = new Gamepads(arcade, () => {
    speaker.wake();
    view.layout.useKeys();
  });
  let [isAsked, isStirred] = [false, false];

  function ask() {
    if (!isAsked) requestAnimationFrame(frame);
    isAsked = true;
  }

  function wake() {
    isStirred = true;
    ask();
  }

  /** Does a frame's work at once, while the browser still counts a tap. */
  function step() {
    isStirred = true;
    advance();
  }

  function frame() {
    isAsked = false;
    try {
      advance();
    } catch (thrown) {
      // After a panic the module is of no use, so ask for no more frames.
      isAsked = true;
      reportPanic(page, thrown);
      throw thrown;
    }
  }

  function advance() {
    const hasGamepad = gamepads.poll();
    const hasChanged = arcade.advance() || isStirred || hasGamepad;
    isStirred = false;
    if (hasChanged) view.update();
    arcade.serveRequests();
    if (hasChanged) {
      const at = arcade.draw();
      context?.putImageData(
        new ImageData(
          new Uint8ClampedArray(memory.buffer, at, 320 * 240 * 4),
          320,
        ),
        0,
        0,
      );
    }
    speaker.play(arcade.sound());
    if (hasGamepad || !arcade.isAsleep()) ask();
  }

  if (matchMedia("(prefers-reduced-motion: reduce)").matches) arcade.calmDown();
  const view = new View(arcade, page, wake, step);
  listenToKeys(arcade, page);
  followStorage(arcade, vault, page, wake);
  watchThePlayer(arcade, page, wake);
  for (const type of STIRS) addEventListener(type, wake, { capture: true });
  page.onFit = () => page.fit(arcade.scale() ?? Infinity);
  page.onFit();
}

// `boot.js` added this script, and a page that is saved must not have it twice.
element("unpacked", HTMLScriptElement).remove();
const page = new Page();
start(page).catch((thrown) =>
  page.insist(
    `${document.title} cannot start in this browser: ${reason(thrown)}`,
  ),
);
