// Screens that are fetched only when they are wanted, so that the first card arrives sooner.

import { signal } from "@preact/signals";
import type { ComponentType, VNode } from "preact";

import { mustUpdate } from "../offline/updates.ts";
import { showIfSlow } from "./hooks.ts";

interface LazyComponent<Props> {
  (props: Props): VNode | null;
  /** Fetches the component before it is needed. */
  preload(): void;
}

/** Draws nothing until the component has arrived. A banner says so if that is slow, or fails. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): LazyComponent<Props> {
  const loaded = signal<ComponentType<Props> | undefined>(undefined);
  let isWanted = false;

  const fetchComponent = async () => {
    loaded.value = await load();
  };
  const reportFailure = () => {
    mustUpdate.value = true;
  };

  const Lazy = (props: Props) => {
    const Loaded = loaded.value;
    if (Loaded) return <Loaded {...props} />;

    if (!isWanted) showIfSlow(fetchComponent()).catch(reportFailure);
    isWanted = true;
    return null;
  };

  return Object.assign(Lazy, { preload: () => void fetchComponent().catch(() => undefined) });
}
