// Protects buttons from double clicks.

/**
 * Makes a click handler that ignores the second click of a double click or tap. Use it on a button that appears, or
 * changes its meaning, under the pointer: the second click was not meant for it.
 */
export function ignoreDoubleClick(handle: () => void): (event: MouseEvent) => void {
  return ({ detail: clicks }) => {
    if (clicks < 2) handle();
  };
}
