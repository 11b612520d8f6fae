// Hooks that many screens share.

import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

import { language } from "../words.ts";

/** An action that takes longer than this shows a sign of life. */
const SLOW_ACTION_MS = 600;

/** How many actions are under way, and have become slow. */
export const slowActions = signal(0);

export function showIfSlow(action: Promise<unknown>): Promise<unknown> {
  let isSlow = false;
  const timer = setTimeout(() => {
    isSlow = true;
    slowActions.value++;
  }, SLOW_ACTION_MS);

  return action.finally(() => {
    clearTimeout(timer);
    if (isSlow) slowActions.value--;
  });
}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

export interface AsyncValue<T> {
  value?: T;
  error?: string;
  retry: () => void;
}

/** Calls `load`, and calls it again when `inputs` or the language change. The old value stays meanwhile. */
export function useAsync<T>(load: () => Promise<T>, inputs: unknown[] = []): AsyncValue<T> {
  const [state, setState] = useState<{ value?: T; error?: string }>({});
  const [tries, setTries] = useState(0);

  useEffect(() => {
    let isLatest = true;
    load().then(
      (value) => isLatest && setState({ value }),
      (error) => isLatest && setState({ error: messageOf(error) }),
    );

    return () => {
      isLatest = false;
    };
  }, [...inputs, tries, language()]);

  return { ...state, retry: () => setTries(tries + 1) };
}

/** Runs one async action at a time, so that a double tap runs it once, and keeps its error message. */
export function useAction(): { run: (work: () => Promise<unknown>) => void; error?: string } {
  const [error, setError] = useState<string>();
  const isBusy = useRef(false);

  const run = (work: () => Promise<unknown>) => {
    if (isBusy.current) return;

    isBusy.current = true;
    setError(undefined);

    void showIfSlow(work())
      .catch((error) => setError(messageOf(error)))
      .finally(() => {
        isBusy.current = false;
      });
  };

  return { run, error };
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Bondi` : "Bondi";
  }, [title]);
}

export interface Size {
  width: number;
  height: number;
}

export interface MeasuredSize extends Size {
  /** How many times larger than usual the text is, by the system's setting or on a large screen. */
  textScale: number;
}

const USUAL_TEXT_PX = 16;

/** Returns a ref to attach to an element, and that element's size once it is measured. */
export function useSize<T extends HTMLElement>() {
  const ref = useRef<T>(null);
  const [size, setSize] = useState<MeasuredSize>();

  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;

    const measure = () => {
      const textScale = parseFloat(getComputedStyle(document.documentElement).fontSize) / USUAL_TEXT_PX;
      setSize({ width: element.clientWidth, height: element.clientHeight, textScale });
    };

    // Resizing something within the observer's own call would be reported as a loop.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  return [ref, size] as const;
}

/** Counts down the whole seconds to `deadline`, which is on the clock of `Date.now`. */
export function useSecondsUntil(deadline: number): number {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 500);
    return () => clearInterval(timer);
  }, []);

  return Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
}
