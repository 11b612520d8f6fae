import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

import { language } from "../words.ts";

const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

export interface Loading<T> {
  value?: T;
  error?: string;
  retry: () => void;
}

/** Loads again when `inputs` or the language change, and shows the old value meanwhile. */
export function useLoaded<T>(load: () => Promise<T>, inputs: unknown[] = []): Loading<T> {
  const [state, setState] = useState<{ value?: T; error?: string }>({});
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let isLatest = true;
    load().then(
      (value) => isLatest && setState({ value }),
      (error) => isLatest && setState({ error: messageOf(error) }),
    );
    return () => (isLatest = false);
  }, [...inputs, tries, language()]);
  return { ...state, retry: () => setTries(tries + 1) };
}

/** Runs one thing at a time, so that a double tap does it once, and keeps what went wrong. */
export function useAttempt(): { run: (work: () => Promise<unknown>) => void; error?: string } {
  const [error, setError] = useState<string>();
  const isBusy = useRef(false);
  const run = (work: () => Promise<unknown>) => {
    if (isBusy.current) return;
    isBusy.current = true;
    setError(undefined);
    void work()
      .catch((error) => setError(messageOf(error)))
      .finally(() => (isBusy.current = false));
  };
  return { run, error };
}

export function useTitle(title: string): void {
  useEffect(() => void (document.title = title ? `${title} · Bondi` : "Bondi"), [title]);
}

export interface Size {
  width: number;
  height: number;
}

export function useSize<T extends HTMLElement>() {
  const ref = useRef<T>(null);
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = () => setSize({ width: element.clientWidth, height: element.clientHeight });
    // Resizing something within the observer's own call would be reported as a loop.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, size] as const;
}

/** Whole seconds until a moment of `Date.now`. */
export function useSecondsUntil(deadline: number): number {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 500);
    return () => clearInterval(timer);
  }, []);
  return Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
}
