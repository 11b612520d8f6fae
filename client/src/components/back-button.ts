// Makes the browser's Back close an open sheet before it leaves the page.
//
// An open sheet has an entry of its own in the history. A sheet that is closed in another way leaves its entry behind,
// because `history.back()` is asynchronous and would race with whatever comes next. The next sheet reuses that entry,
// and Back skips over it.

import { useLayoutEffect, useRef } from "preact/hooks";

const SHEET_STATE = "sheet";

/** What Back does in each open sheet, with the topmost last. */
const openSheets: { current: () => void }[] = [];
/** The page's path, if the current entry is a sheet's. */
let pathUnderSheet: string | undefined;

function noteCurrentEntry(): void {
  pathUnderSheet = history.state === SHEET_STATE ? location.pathname : undefined;
}

function enterSheetEntry(): void {
  if (history.state !== SHEET_STATE) history.pushState(SHEET_STATE, "");
}

function onTraversal(): void {
  const hasLeftSheetEntry = pathUnderSheet === location.pathname;
  noteCurrentEntry();
  if (!hasLeftSheetEntry) return;

  const top = openSheets.at(-1);
  if (openSheets.length > 1) enterSheetEntry();
  if (top) top.current();
  else history.back();
}

export function keepBackForSheets(): void {
  noteCurrentEntry();
  addEventListener("popstate", onTraversal);
  // The router sends this event at each `history.pushState`.
  addEventListener("pushState", noteCurrentEntry);
}

/** Calls `onBack` in place of leaving the page, while the calling sheet is the topmost. */
export function useBackButton(onBack: () => void): void {
  const latest = useRef(onBack);
  latest.current = onBack;

  useLayoutEffect(() => {
    openSheets.push(latest);
    enterSheetEntry();
    return () => void openSheets.splice(openSheets.indexOf(latest), 1);
  }, []);
}
