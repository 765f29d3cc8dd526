// Gamepads, in the standard layout. A browser tells of them only when asked.

import { Pad } from "./encore.js";

/** @import { Arcade } from "./encore.js" */

/** @type {[Pad, number[]][]} */
const JOBS = [
  [Pad.Fire, [0, 2]],
  [Pad.Back, [1]],
  [Pad.Again, [8]],
  [Pad.Pause, [9]],
  [Pad.Up, [12]],
  [Pad.Down, [13]],
  [Pad.Left, [14]],
  [Pad.Right, [15]],
];

/** @type {Set<Pad>} */
const held = new Set();

/**
 * Tells the arcade what has changed.
 * @param {Arcade} arcade
 * @returns {boolean} whether there is a gamepad to keep asking
 */
export function pollGamepads(arcade) {
  // Only a secure page has them.
  const pads = (navigator.getGamepads?.() ?? []).filter((it) => it !== null);
  for (const [job, numbers] of JOBS) {
    const isDown = pads.some((pad) =>
      numbers.some((n) => pad.buttons[n]?.pressed),
    );
    if (isDown === held.has(job)) continue;
    held[isDown ? "add" : "delete"](job);
    arcade.pad(job, isDown);
  }
  const tilt = (/** @type {number} */ axis) =>
    Math.round(100 * pads.reduce((sum, pad) => sum + (pad.axes[axis] ?? 0), 0));
  arcade.stick(tilt(0), tilt(1));
  return pads.length > 0;
}
