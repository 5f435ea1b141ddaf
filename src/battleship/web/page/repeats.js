// A key that is held down is not a second move, and neither is the second half of a double click.

export function ignoreRepeats() {
  addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.repeat) event.preventDefault();
  });

  /** @type {Element | null} */
  let last = null;
  /** @param {MouseEvent} event */
  function onClick(event) {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    // Quick taps on two cells also count as a double click, so the button must be the same one.
    // Some buttons scroll the page, which may bring another button under the finger.
    const isRepeat = button === last && !button?.matches("#rotate, #random");
    if (button && event.detail > 1 && (isRepeat || last?.closest("#banner, #new-game"))) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = button;
    }
  }
  addEventListener("click", onClick, { capture: true });
}
