// The document around the screen: its size, its messages and its downloads.

import { element, make, setText } from "./dom.js";
import { send } from "./sending.js";

/** How long a message stays, in milliseconds. In play it is less. */
const MOMENT = 12_000;
const GLANCE = 4_000;
/** How long the loss of a life is felt. */
const JOLT = 60;
/**
 * The picture keeps to a whole number of the display's pixels, unless that would
 * leave it less than this share of its room. A phone has little to spare, and
 * pixels so small that uneven ones do not show.
 */
const LEAST_SHARE = { withKeys: 0.9, withTouch: 0.97 };

const TYPES = new Map([
  ["html", "text/html"],
  ["txt", "text/plain"],
  ["zip", "application/zip"],
]);

export class Page {
  /** The page as it was loaded, from which a shared one is made. */
  source = `<!doctype html>\n${document.documentElement.outerHTML}`;
  canvas = element("screen", HTMLCanvasElement);
  /** Whether it is laid out for fingers. */
  isTouch = false;
  /** Called when the picture's size must be worked out again. */
  onFit = () => {};
  /** Called when the browser has not entered or left full screen as asked. */
  onFullscreenRefused = () => {};
  /** Called when the player asks for what is on the clipboard. */
  onPaste = () => {};

  #stage = element("stage", HTMLElement);
  #message = element("message", HTMLElement);
  #code = element("code", HTMLInputElement);
  #timer = 0;

  constructor() {
    element("still", HTMLElement).remove();
    element("header", HTMLElement).dataset.name = document.title;
    new ResizeObserver(() => this.onFit()).observe(this.#stage);
  }

  /** The cabinet cannot be asked for its settings while it is asking for this. */
  fitSoon() {
    queueMicrotask(() => this.onFit());
  }

  /** Nor can it be given anything to open just then. */
  pasteSoon() {
    queueMicrotask(() => this.onPaste());
  }

  /**
   * Sends a message on its way, and says how that went.
   * @param {string} line its part for people
   * @param {string} text all of it
   * @param {string | undefined} name of its file, if it is too long for a chat
   * @param {Uint8Array} bytes the module's own, which may change after the call
   */
  async share(line, text, name, bytes) {
    const file = name ? { name, bytes: bytes.slice() } : undefined;
    const way = await send({ line, text, file });
    if (way === "sheet") return;
    const isCopied = way === "clipboard";
    let news = isCopied
      ? "Copied. Paste it into your chat."
      : "Copy it from here:";
    if (file) {
      this.download(file.name, file.bytes);
      news = `It is too long for most chats, so send ${file.name} from your downloads.`;
    }
    if (isCopied || file) return this.say(news);
    this.insist(news);
    this.showCode(text.replace("\n", " ")).select();
  }

  /**
   * Makes the picture as large as its room allows.
   * @param {number} most times, in CSS pixels, where a window has a size to choose
   */
  fit(most) {
    const { width, height } = this.#stage.getBoundingClientRect();
    const room = Math.min(
      width / 320,
      height / 240,
      this.isTouch ? Infinity : most,
    );
    const whole = Math.floor(room * devicePixelRatio + 1e-6) / devicePixelRatio;
    const least = LEAST_SHARE[this.isTouch ? "withTouch" : "withKeys"];
    const { style } = document.body;
    style.setProperty("--scale", `${whole >= least * room ? whole : room}`);
    const { left, top } = this.canvas.getBoundingClientRect();
    style.setProperty("--left", `${left}px`);
    style.setProperty("--top", `${top}px`);
  }

  /**
   * The pixel of the picture that the mouse is over, or would be.
   * @param {PointerEvent} event
   * @returns {[number, number]}
   */
  pixelOf(event) {
    const { x, y, width, height } = this.canvas.getBoundingClientRect();
    return [
      Math.floor(((event.clientX - x) * 320) / width),
      Math.floor(((event.clientY - y) * 240) / height),
    ];
  }

  /**
   * A picture as a `data:` address.
   * @param {Uint8Array} rgba
   */
  asAddress(rgba) {
    const canvas = Object.assign(make("canvas"), { width: 320, height: 240 });
    const picture = new ImageData(new Uint8ClampedArray(rgba), 320);
    canvas.getContext("2d")?.putImageData(picture, 0, 0);
    return canvas.toDataURL();
  }

  /** @param {number} milliseconds */
  vibrate(milliseconds) {
    // Before the first tap, the browser would refuse.
    if (navigator.userActivation?.hasBeenActive)
      navigator.vibrate?.(milliseconds);
  }

  /** Lets the player feel that a life was lost. */
  jolt() {
    this.vibrate(JOLT);
  }

  /** @param {boolean} on */
  setFullscreen(on) {
    if (on === !!document.fullscreenElement) return;
    if (!document.fullscreenEnabled) {
      // The cabinet cannot be told while it is asking.
      queueMicrotask(() => this.onFullscreenRefused());
      return;
    }
    const change = on
      ? document.documentElement.requestFullscreen()
      : document.exitFullscreen();
    // A browser allows it only after a key or a touch.
    change.catch(() => {
      this.say("Choose Full screen to fill the display.");
      this.onFullscreenRefused();
    });
  }

  /**
   * Shows a message until there is another, or the player moves on.
   * @param {string} text
   */
  insist(text) {
    clearTimeout(this.#timer);
    this.#code.hidden = true;
    setText(this.#message, text);
  }

  /**
   * Shows one for a moment.
   * @param {string} text
   */
  say(text) {
    this.insist(text);
    const isInPlay = document.body.dataset.scene === "Play";
    this.#timer = setTimeout(() => this.insist(""), isInPlay ? GLANCE : MOMENT);
  }

  /**
   * Shows a code under the news, where it can be copied by hand.
   * @param {string} code
   * @returns {HTMLInputElement}
   */
  showCode(code) {
    return Object.assign(this.#code, { value: code, hidden: false });
  }

  /**
   * @param {string} name
   * @param {Uint8Array} bytes the module's own, which may change after the call
   */
  download(name, bytes) {
    // Without a type, Android and Safari add `.txt` to the name.
    const type =
      TYPES.get(name.split(".").at(-1) ?? "") ?? "application/octet-stream";
    const href = URL.createObjectURL(new Blob([bytes.slice()], { type }));
    Object.assign(make("a"), {
      href,
      download: name,
    }).click();
    setTimeout(() => URL.revokeObjectURL(href), MOMENT);
  }
}
