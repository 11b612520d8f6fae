// The channel's messages.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { repeat } from "lit/directives/repeat.js";

import { act, state } from "./client.ts";
import { row } from "./components.ts";
import { markdown } from "./markdown.ts";
import type { Attachment, Message, View } from "./protocol.ts";
import { timeOf, timestamp } from "./time.ts";

const COLOURS = ["#1f8b4c", "#c27c0e", "#ad1457", "#206694", "#71368a"];
/** Within this many seconds, an author's next message goes under the same heading. */
const GROUP_SPAN_SECONDS = 7 * 60;

export function messages(view: View): unknown {
  const all = repeat(
    view.messages,
    ({ id }) => id,
    (shown, index) => message(shown, view.messages[index - 1], view),
  );
  // The components read the theme only once.
  return keyed(
    state.light,
    html`<discord-messages no-background ?light-theme=${state.light}>${all}</discord-messages>`,
  );
}

function message(message: Message, before: Message | undefined, view: View): TemplateResult {
  const { id, command, files, rows } = message;
  const author = profile(message.author, view);
  const user = command && profile(command.user, view);

  return html`
    <discord-message
      data-id=${id}
      author=${author.name}
      avatar=${author.avatar}
      .timestamp=${timestamp(timeOf(id), "t", view.me.locale)}
      .highlight=${message.text.includes(`<@${view.me.id}>`)}
      .dismissMessageClicked=${() => act({ type: "dismiss", message: id })}
      ?bot=${message.author === view.bot}
      ?ephemeral=${message.ephemeral}
      ?message-body-only=${continuesGroup(message, before)}
    >
      ${
        command && user
          ? html`<discord-command
              slot="reply"
              author=${user.name}
              avatar=${user.avatar}
              command=${command.name}
            ></discord-command>`
          : nothing
      }
      ${text(message, view)}
      ${files.length > 0 ? html`<discord-attachments slot="attachments">${files.map(file)}</discord-attachments>` : nothing}
      ${rows.length > 0 ? html`<div slot="components">${rows.map((components) => row(components, id, view))}</div>` : nothing}
    </discord-message>
  `;
}

/** Whether a message goes under the heading of the one before it. */
function continuesGroup(message: Message, before?: Message): boolean {
  if (!before || message.command || message.ephemeral || before.ephemeral) return false;
  return message.author === before.author && timeOf(message.id) - timeOf(before.id) < GROUP_SPAN_SECONDS;
}

function text({ text, loading, edited }: Message, view: View): TemplateResult {
  if (loading) return html`<span class="muted">Bondi is thinking…</span>`;

  const second = text.includes("<t:") && Math.floor(Date.now() / 1000);
  const drawn = guard([text, second, view.me.locale, view.emojis.length], () => markdown(text, view));
  return html`<div class="lines text" ?data-edited=${edited}>${drawn}</div>`;
}

function file({ name, description, size, url }: Attachment): TemplateResult {
  if (/\.(png|jpe?g|gif|webp)$/i.test(name)) {
    return html`<img class="picture" src=${url} alt=${description ?? name} title=${description ?? "No alt text"} />`;
  }

  const isSmall = size < 1024;
  const bytes = isSmall ? size : (size / 1024).toFixed(2);
  const unit = isSmall ? "bytes" : "KB";

  return html`<discord-file-attachment
    name=${name}
    bytes=${bytes}
    bytes-unit=${unit}
    href=${url}
  ></discord-file-attachment>`;
}

/** The library's default avatars are on Discord's servers, so everyone gets one drawn here. */
function profile(id: string, view: View): { name: string; avatar: string } {
  const index = view.people.findIndex((person) => person.id === id);
  const name = view.people[index]?.name ?? "Bondi";

  const picture = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40">
    <rect width="40" height="40" fill="${COLOURS[index % COLOURS.length] ?? "#5865f2"}"/>
    <text x="20" y="27" text-anchor="middle" font-family="sans-serif" font-size="20" fill="#fff">&#${name.codePointAt(0)};</text>
  </svg>`;

  return { name, avatar: `data:image/svg+xml,${encodeURIComponent(picture)}` };
}
