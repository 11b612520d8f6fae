// Draws a message's Markdown. Text only ever goes into text nodes and attributes, so it can't become markup.

import { rulesExtended, SimpleMarkdown } from "discord-markdown-parser";
import { html, type TemplateResult } from "lit";

import { connect } from "./client.ts";
import { emoji } from "./emoji.ts";
import type { View } from "./protocol.ts";
import { timestamp } from "./time.ts";

type Node =
  | { type: "text" | "inlineCode" | "codeBlock"; content: string }
  | { type: "strong" | "em" | "underline" | "strikethrough" | "spoiler" | "subtext" | "blockQuote"; content: Node[] }
  | { type: "heading"; level: number; content: Node[] }
  | { type: "link" | "url" | "autolink"; target: string; content: Node[] }
  | { type: "list"; start?: number; items: Node[][] }
  | { type: "user" | "channel"; id: string }
  | { type: "emoji" | "twemoji"; name: string; id?: string }
  | { type: "timestamp"; timestamp: string; format?: string }
  | { type: "slashCommand"; fullName: string }
  | { type: "br" | "everyone" | "here" };

/** Items of one kind, each with the indented lines under it. The parser looks for the newline in the last group. */
const LISTS = [/^(?:[-*] .+(?:\n +.+)*(\n|$))+/, /^(?:\d+\. .+(?:\n +.+)*(\n|$))+/];

/** Discord has lists, and the parser doesn't. */
const list: (typeof rulesExtended)[string] = {
  order: SimpleMarkdown.defaultRules.heading.order,
  match: (source, _, before) => (/^$|\n$/.test(before) && LISTS.map((kind) => kind.exec(source)).find(Boolean)) || null,
  parse: (capture, parse, state) => {
    const source = capture[0] ?? "";
    const items = source.trimEnd().split(/\n(?! )/);
    const inside = (item: string) => item.replace(/^\S+ +/, "").replace(/\n {1,3}/g, "\n");

    return {
      start: /^\d/.test(source) ? parseInt(source) : undefined,
      items: items.map((item) => parse(inside(item), state)),
    };
  },
};

const parse = SimpleMarkdown.parserFor({ ...rulesExtended, list });

export function markdown(text: string, view: View): unknown[] {
  return draw(parse(text, { inline: true }) as Node[], view);
}

/** The parser cuts text at every sign, even within a character, so neighbours are joined again. */
function draw(nodes: Node[], view: View): unknown[] {
  const drawn: unknown[] = [];
  for (const part of nodes.map((node) => drawNode(node, view))) {
    const last = drawn.at(-1);
    if (typeof part === "string" && typeof last === "string") drawn[drawn.length - 1] = last + part;
    else drawn.push(part);
  }

  return drawn;
}

// Spaces count in these templates.
// prettier-ignore
function drawNode(node: Node, view: View): TemplateResult | string {
  const lines = (content: Node[]) => html`<div class="lines">${draw(content, view)}</div>`;
  switch (node.type) {
    case "text": return node.content;
    case "br": return "\n";
    case "strong": return html`<strong>${draw(node.content, view)}</strong>`;
    case "em": return html`<em>${draw(node.content, view)}</em>`;
    case "underline": return html`<u>${draw(node.content, view)}</u>`;
    case "strikethrough": return html`<s>${draw(node.content, view)}</s>`;
    case "spoiler": return html`<discord-spoiler>${draw(node.content, view)}</discord-spoiler>`;
    case "inlineCode": return html`<discord-code>${node.content}</discord-code>`;
    case "codeBlock": return html`<discord-code multiline>${node.content}</discord-code>`;
    case "subtext": return html`<discord-subscript>${lines(node.content)}</discord-subscript>`;
    case "blockQuote": return html`<discord-quote>${lines(node.content)}</discord-quote>`;
    case "heading": return html`<discord-header level=${node.level}>${lines(node.content)}</discord-header>`;
    case "list": {
      const items = node.items.map((item) => html`<discord-list-item>${lines(item)}</discord-list-item>`);
      return node.start === undefined
        ? html`<discord-unordered-list>${items}</discord-unordered-list>`
        : html`<discord-ordered-list start=${node.start}>${items}</discord-ordered-list>`;
    }
    case "link": case "url": case "autolink": return link(node.target, draw(node.content, view), view);
    case "user": return mention(view.people.find(({ id }) => id === node.id)?.name ?? "unknown-user");
    case "everyone": case "here": return mention(node.type);
    case "channel": return channel(node.id, view);
    case "slashCommand": return html`<discord-mention type="slash">${node.fullName}</discord-mention>`;
    case "emoji": case "twemoji": return emoji(node, view);
    case "timestamp": return html`<discord-time>${timestamp(Number(node.timestamp), node.format, view.me.locale)}</discord-time>`;
    default: return mention("unknown");
  }
}

function mention(name: string): TemplateResult {
  return html`<discord-mention type="user">${name}</discord-mention>`;
}

function channel(id: string, view: View, after = ""): TemplateResult {
  const { name = "unknown", kind } = view.channels.find((channel) => channel.id === id) ?? {};
  const type = kind === "thread" ? "thread" : "channel";
  const open = () => connect({ channel: id });
  return html`<discord-mention type=${type} @click=${open}>${name}${after}</discord-mention>`;
}

function link(target: string, content: unknown[], view: View): TemplateResult {
  const [, id, message] = /^https:\/\/discord\.com\/channels\/[^/]+\/(\d+)(\/\d+)?$/.exec(target) ?? [];
  if (id && content[0] === target) return channel(id, view, message && " › 💬");
  if (id) return html`<a @click=${() => connect({ channel: id })}>${content}</a>`;
  if (!/^https?:\/\//.test(target)) return html`${content}`;
  return html`<a href=${target} target="_blank" rel="noreferrer">${content}</a>`;
}
