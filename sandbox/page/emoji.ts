// Draws Unicode and custom emojis.

import { html, type TemplateResult } from "lit";

import type { Emoji, View } from "./protocol.ts";

/** A Unicode emoji comes from the system's font. A custom one that has been deleted shows its name, as on Discord. */
export function emoji({ name, id }: Emoji, view: View): TemplateResult | string {
  if (!id) return html`<span class="emoji">${name}</span>`;
  return view.emojis.includes(id) ? html`<img class="emoji" src="/emojis/${id}" alt=":${name}:" />` : `:${name}:`;
}
