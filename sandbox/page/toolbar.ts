// The sandbox's own controls, and the rules of Discord that the bot has broken.

import { html, nothing, type TemplateResult } from "lit";

import { act, connect, state, update } from "./client.ts";
import { onSubmit, valueOf } from "./forms.ts";
import type { View } from "./protocol.ts";

const MARKS = { text: "#", thread: "↳", direct: "@" };

export function toolbar(view: View): TemplateResult {
  const people = view.people.map(({ name, moderator }): Choice => [name, moderator ? `${name} (moderator)` : name]);
  const channels = view.channels.map(({ id, name, kind }): Choice => [id, `${MARKS[kind]} ${name}`]);
  const locales = view.locales.map((locale): Choice => [locale, locale]);

  return html`
    <header>
      ${select("User", people, view.me.name, (user) => connect({ user }))}
      ${select("Channel", channels, view.channel, (channel) => connect({ channel }))}
      <button @click=${() => update({ light: !state.light })}>${state.light ? "Dark" : "Light"}</button>
      <button popovertarget="more">More</button>
      <div id="more" popover>
        <label
          >My language
          ${select("My language", locales, view.me.locale, (locale) => act({ type: "setLocale", locale }))}</label
        >
        <label>
          Server's language
          ${select("Server's language", locales, view.serverLocale, (locale) => act({ type: "setServerLocale", locale }))}
        </label>
        <form @submit=${onSubmit((fields) => connect({ user: fields.get("name") ?? "" }))}>
          <input name="name" dir="auto" aria-label="Name" placeholder="Name" maxlength="32" required />
          <button>Add user</button>
        </form>
        <button @click=${() => act({ type: "restartApp" })}>Restart my app</button>
      </div>
    </header>
    ${view.violations.length > 0 ? violations(view.violations) : nothing}
  `;
}

type Choice = [value: string, label: string];

function select(name: string, choices: Choice[], chosen: string, choose: (value: string) => void): TemplateResult {
  return html`
    <select aria-label=${name} @change=${(event: Event) => choose(valueOf(event))}>
      ${choices.map(([value, label]) => html`<option value=${value} .selected=${value === chosen}>${label}</option>`)}
    </select>
  `;
}

function violations(all: string[]): TemplateResult {
  return html`
    <details class="violations">
      <summary>Violations of Discord's rules: ${all.length}</summary>
      ${all.map((violation) => html`<pre>${violation}</pre>`)}
    </details>
  `;
}
