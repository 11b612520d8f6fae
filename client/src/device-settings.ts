// Settings that this device keeps: how the table looks and sounds.

import { effect } from "@preact/signals";

import { stored } from "./stored.ts";

export const theme = stored("theme", "auto");
export const suitColours = stored("suit-colours", "2");
export const largeCards = stored("large-cards", "off");
export const sound = stored("sound", "on");
export const vibration = stored("vibration", "on");
export const reactions = stored("reactions", "on");

effect(() => {
  Object.assign(document.documentElement.dataset, { theme: theme.value, suits: suitColours.value });
});
