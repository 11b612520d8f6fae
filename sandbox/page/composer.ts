// The message box, which takes chat and slash commands.

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";

import { act, state, update } from "./client.ts";
import { onSubmit, valueOf } from "./forms.ts";
import { type Option, OptionType, type View } from "./protocol.ts";

export function composer(view: View): TemplateResult {
  const typed = state.draft.trim();
  const offered = commands(view.commands).filter(({ name }) => typed.startsWith("/") && name.includes(typed.slice(1)));
  const picked = offered.find(({ name }) => `/${name}` === typed);

  const send = (fields: URLSearchParams) => {
    if (picked) act({ type: "command", name: picked.name, options: values(picked, fields) });
    else if (offered[0]) return pick(offered[0]);
    else if (typed) act({ type: "chat", text: typed });
    update({ draft: "" });
  };

  const fields = picked?.options?.map((option) => field(option, view));

  return html`
    <form class="composer" @submit=${onSubmit(send)}>
      <div class="above">
        ${picked ? keyed(picked.name, fields) : offered.map((command) => suggestion(command, view))}
      </div>
      <textarea
        rows="1"
        dir="auto"
        maxlength="2000"
        aria-label="Message"
        placeholder="Message, or / for commands"
        .value=${live(state.draft)}
        @input=${(event: Event) => update({ draft: valueOf(event) })}
        @keydown=${sendOnEnter}
      ></textarea>
      <button class="primary">Send</button>
    </form>
  `;
}

function sendOnEnter(event: KeyboardEvent): void {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;

  event.preventDefault();
  (event.target as HTMLTextAreaElement).form?.requestSubmit();
}

/** Everything that can be run, under its whole name, such as "bondi start". */
function commands(registered: Option[], above = ""): Option[] {
  return registered.flatMap((command) => {
    const name = above + command.name;
    const below = command.options?.filter(({ type }) => type === OptionType.subcommand || type === OptionType.group);
    return below?.length ? commands(below, `${name} `) : [{ ...command, name }];
  });
}

function pick(command: Option): void {
  update({ draft: `/${command.name}` });
  document.querySelector("textarea")?.focus();
}

function description(option: Option, view: View): TemplateResult {
  const words = option.description_localizations?.[view.me.locale] ?? option.description;
  return html`<small class="muted" dir="auto">${words}</small>`;
}

function suggestion(command: Option, view: View): TemplateResult {
  return html`<button type="button" @click=${() => pick(command)}>
    /${command.name}${description(command, view)}
  </button>`;
}

function field(option: Option, view: View): TemplateResult {
  const choices = choicesFor(option, view)?.map(([value, label]) => html`<option value=${value}>${label}</option>`);
  const control = choices
    ? html`<select name=${option.name} ?required=${option.required}>
        <option></option>
        ${choices}
      </select>`
    : html`<input
        name=${option.name}
        autocomplete="off"
        type=${isNumeric(option) ? "number" : "text"}
        step=${option.type === OptionType.number ? "any" : 1}
        min=${option.min_value ?? nothing}
        max=${option.max_value ?? nothing}
        minlength=${option.min_length ?? nothing}
        maxlength=${option.max_length ?? nothing}
        ?required=${option.required}
      />`;

  return html`<label><span>${option.name}${description(option, view)}</span>${control}</label>`;
}

/** Values with their labels, unless the option is typed freely. The stand-in takes a choice by its name. */
function choicesFor({ type, choices }: Option, view: View): [string, string][] | undefined {
  if (choices?.length) {
    return choices.map((choice) => [choice.name, choice.name_localizations?.[view.me.locale] ?? choice.name]);
  }

  if (type === OptionType.boolean) return ["True", "False"].map((word) => [word, word]);
  if (type === OptionType.user) return view.people.map(({ id, name }) => [id, name]);
  if (type !== OptionType.channel) return undefined;
  return view.channels.filter(({ kind }) => kind !== "direct").map(({ id, name }) => [id, name]);
}

function isNumeric({ type, choices }: Option): boolean {
  return !choices?.length && (type === OptionType.integer || type === OptionType.number);
}

function values(command: Option, fields: URLSearchParams): Record<string, string | number | boolean> {
  const given = (command.options ?? []).flatMap((option): [string, string | number | boolean][] => {
    const text = fields.get(option.name);
    if (!text) return [];
    if (option.type === OptionType.boolean) return [[option.name, text === "True"]];
    return [[option.name, isNumeric(option) ? Number(text) : text]];
  });
  return Object.fromEntries(given);
}
