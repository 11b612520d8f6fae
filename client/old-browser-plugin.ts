// A Vite plugin. It adds a script that tells the owner of a browser below the floor so, in their own language.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { FluentBundle, FluentResource } from "@fluent/bundle";
import type { Plugin } from "vite";

const FILE = "old-browser.js";
const LANGUAGES = ["en", "dv", "hi", "ur"];

/** Formats the message now, since such a browser can run none of the page's code. */
function messageIn(language: string): string {
  const bundle = new FluentBundle(language);
  const source = readFileSync(join(import.meta.dirname, "../locales", language, "web.ftl"), "utf8");
  bundle.addResource(new FluentResource(source));

  const say = (key: string) => bundle.formatPattern(bundle.getMessage(key)?.value ?? "");
  return say("web-browser-too-old");
}

/** The script is ES5. `throwIfAborted` came with exactly Safari 15.4 and Chrome 100, and so marks the floor. */
function script(): string {
  const messages = Object.fromEntries(LANGUAGES.map((language) => [language, messageIn(language)]));
  return `if (!(window.HTMLDialogElement && window.AbortSignal && AbortSignal.prototype.throwIfAborted)) {
  var messages = ${JSON.stringify(messages)};
  var notice = document.createElement("p");
  notice.id = "old-browser";
  notice.dir = "auto";
  notice.textContent = messages[navigator.language.slice(0, 2)] || messages.en;
  document.body.appendChild(notice);
}
`;
}

export const oldBrowserNotice: Plugin = {
  name: "old-browser-notice",
  apply: "build",
  transformIndexHtml: {
    order: "post",
    // Deferred scripts run in their order, so this one goes just before the page's own.
    handler: (html) => html.replace('<script type="module"', `<script defer src="/${FILE}"></script>\n    $&`),
  },
  generateBundle() {
    this.emitFile({ type: "asset", fileName: FILE, source: script() });
  },
};
