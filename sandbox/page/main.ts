// Draws the whole page from the state, whenever that changes.

import "./library.ts";

import { html, nothing, render } from "lit";

import { changes, connect, state, update } from "./client.ts";
import { composer } from "./composer.ts";
import { dialog } from "./dialog.ts";
import { messages } from "./messages.ts";
import { toolbar } from "./toolbar.ts";

function draw(): void {
  const { view, error, light, pending } = state;
  document.documentElement.style.colorScheme = light ? "light" : "dark";
  document.body.ariaBusy = String(!view || pending > 0);

  const page = html`
    ${
      view
        ? html`${toolbar(view)}
            <main>${messages(view)}</main>`
        : nothing
    }
    ${error ? html`<p role="alert">${error}</p>` : nothing} ${view ? [composer(view), dialog(view)] : nothing}
  `;

  render(page, document.body);
}

changes.addEventListener("change", draw);
// Timestamps such as "in 40 seconds" count down by themselves.
setInterval(draw, 1000);

const prefersLight = matchMedia("(prefers-color-scheme: light)");
prefersLight.addEventListener("change", () => update({ light: prefersLight.matches }));
update({ light: prefersLight.matches });
connect();
