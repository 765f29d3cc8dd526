// The keyboard and the mouse.

/** @import { Arcade } from "./encore.js" */
/** @import { Page } from "./page.js" */

/**
 * Whether the browser has a better use for a key than the cabinet.
 * @param {KeyboardEvent} event
 */
function isTheBrowsers(event) {
  const isAltGraph = event.getModifierState("AltGraph");
  const isShortcut =
    event.metaKey || event.ctrlKey || (event.altKey && event.key !== "Alt");
  const pressesButton =
    event.target instanceof HTMLButtonElement &&
    [" ", "Enter"].includes(event.key);
  return (
    (isShortcut && !isAltGraph) ||
    pressesButton ||
    event.target instanceof HTMLInputElement
  );
}

/**
 * @param {Arcade} arcade
 * @param {Page} page
 */
export function listenToKeys(arcade, page) {
  addEventListener("keydown", (event) => {
    if (isTheBrowsers(event) || !arcade.press(event.code, event.key)) return;
    event.preventDefault();
    // After an arrow, Space is for the game and not for the last button.
    if (event.key !== "Shift") page.canvas.focus();
  });
  addEventListener("keyup", (event) => {
    arcade.release(event.code, event.key);
    // A Mac tells of no key that comes up while Cmd is down.
    if (event.key === "Meta") arcade.away();
  });
  // Beside the picture too, so that a paddle reaches the wall.
  addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse") arcade.point(...page.pixelOf(event));
  });
  page.canvas.addEventListener("pointerdown", (event) => {
    if (event.pointerType !== "mouse" || event.button !== 0) return;
    arcade.point(...page.pixelOf(event));
    arcade.click(true);
  });
  addEventListener("pointerup", (event) => {
    if (event.pointerType === "mouse") arcade.click(false);
  });
}
