// The buttons and closed menus under a message.

import { html, nothing, type TemplateResult } from "lit";

import { act, update } from "./client.ts";
import { emoji } from "./emoji.ts";
import { type Button, ComponentType, type Menu, type View } from "./protocol.ts";

const STYLES = ["primary", "secondary", "success", "destructive"];

export function row(components: (Button | Menu)[], message: string, view: View): TemplateResult {
  const draw = (component: Button | Menu) =>
    component.type === ComponentType.button ? button(component, message, view) : menu(component, message);
  return html`<discord-action-row>${components.map(draw)}</discord-action-row>`;
}

function button(button: Button, message: string, view: View): TemplateResult {
  const { custom_id, disabled, label } = button;
  const press = () => {
    if (custom_id && !disabled) act({ type: "press", message, button: custom_id });
  };

  return html`
    <discord-button
      type=${STYLES[button.style - 1] ?? "secondary"}
      url=${button.url ?? nothing}
      data-label=${label ?? button.emoji?.name ?? ""}
      aria-disabled=${disabled}
      ?disabled=${disabled}
      @click=${press}
    >
      ${button.emoji ? emoji(button.emoji, view) : nothing} ${label}
    </discord-button>
  `;
}

/** A menu opens as a dialog, as on a phone, and not as the library's drop-down. */
function menu(menu: Menu, message: string): TemplateResult {
  const chosen = menu.options?.filter((option) => option.default).map((option) => option.label);
  const open = (event: Event) => {
    event.preventDefault();
    if (!menu.disabled) update({ dialog: { menu, message } });
  };

  return html`
    <discord-string-select-menu
      placeholder=${chosen?.join(", ") || menu.placeholder || "Make a selection"}
      ?disabled=${menu.disabled}
      @click=${open}
    ></discord-string-select-menu>
  `;
}
