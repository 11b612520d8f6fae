// The dialog that slides over the channel, with an open menu or a form.

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";

import { act, state, update } from "./client.ts";
import { emoji } from "./emoji.ts";
import { onSubmit } from "./forms.ts";
import { ComponentType, type Form, type Menu, type MenuOption, type View } from "./protocol.ts";

const close = () => update({ dialog: undefined });

/** A dialog can be shown only once it is in the document. */
function show(dialog?: Element): void {
  if (dialog instanceof HTMLDialogElement) queueMicrotask(() => dialog.showModal());
}

export function dialog(view: View): unknown {
  const { dialog } = state;
  if (!dialog) return nothing;

  const content = "form" in dialog ? form(dialog.form) : menu(dialog.menu, dialog.message, view);
  return keyed(dialog, html`<dialog closedby="any" ${ref(show)} @close=${close}>${content}</dialog>`);
}

function form({ title, inputs }: Form): TemplateResult {
  const fields = inputs.map(
    (input) => html`
      <label class="field">
        ${input.label}
        <input
          name="text"
          dir="auto"
          autocomplete="off"
          value=${input.value ?? ""}
          placeholder=${input.placeholder ?? ""}
          minlength=${input.minLength}
          maxlength=${input.maxLength}
          ?required=${input.required}
        />
      </label>
    `,
  );
  return html`
    <form @submit=${onSubmit((data) => act({ type: "submit", texts: data.getAll("text") }))}>
      <h2 dir="auto">${title}</h2>
      ${fields} ${footer("Submit")}
    </form>
  `;
}

function menu(menu: Menu, message: string, view: View): TemplateResult {
  const choose = (picks: string[]) => act({ type: "choose", message, menu: menu.custom_id, picks });
  const takesOne = menu.min_values === 1 && menu.max_values === 1;

  const choices = options(menu, view).map(
    (option) => html`
      <label class="choice" data-label=${option.label}>
        ${option.emoji ? emoji(option.emoji, view) : nothing}
        <span dir="auto">${option.label}<small class="muted">${option.description}</small></span>
        <input
          type=${takesOne ? "radio" : "checkbox"}
          name="pick"
          value=${option.value}
          ?checked=${option.default}
          @click=${takesOne ? () => choose([option.value]) : nothing}
        />
      </label>
    `,
  );

  return html`
    <form @submit=${onSubmit((data) => choose(data.getAll("pick")))}>
      <h2 dir="auto">${menu.placeholder || "Make a selection"}</h2>
      ${choices} ${footer(takesOne ? undefined : "Select")}
    </form>
  `;
}

function options(menu: Menu, view: View): MenuOption[] {
  if (menu.type === ComponentType.strings) return menu.options ?? [];

  const named = menu.type === ComponentType.users ? view.people : view.channels.filter(({ kind }) => kind !== "direct");
  return named.map(({ id, name }) => ({ label: name, value: id }));
}

function footer(submit?: string): TemplateResult {
  return html`
    <footer>
      <button type="button" @click=${close}>Cancel</button>
      ${submit ? html`<button class="primary">${submit}</button>` : nothing}
    </footer>
  `;
}
