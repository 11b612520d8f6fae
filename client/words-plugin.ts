// A Vite plugin. It makes `words:TAG` a module that holds the page's messages in that language.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { Message, parse, Resource, serialize } from "@fluent/syntax";
import type { Plugin } from "vite";

const SOURCES = join(import.meta.dirname, "src");
const LOCALES = join(import.meta.dirname, "../locales");

/** The message keys that the page's sources pass to `say`. */
function usedKeys(): Set<string> {
  const files = readdirSync(SOURCES, { recursive: true, encoding: "utf8" });
  const sources = files.filter((file) => /\.tsx?$/.test(file) && !file.endsWith(".test.ts"));
  const code = sources.map((file) => readFileSync(join(SOURCES, file), "utf8")).join("\n");
  return new Set(Array.from(code.matchAll(/\bsay\(\s*"([\w-]+)"/g), (found) => found[1] ?? ""));
}

/** A key that a language lacks fails the build. */
export function words(): Plugin {
  return {
    name: "words",
    resolveId: (id) => (id.startsWith("words:") ? `\0${id.replace(":", "/")}` : undefined),
    load(id) {
      const tag = /^\0words\/(\w+)$/.exec(id)?.[1];
      if (!tag) return;

      const source = ["bondi.ftl", "web.ftl"].map((file) => readFileSync(join(LOCALES, tag, file), "utf8"));
      const entries = parse(source.join("\n"), { withSpans: false }).body;
      const messages = entries.filter((entry) => entry instanceof Message);

      const missing = usedKeys();
      const used = messages.filter(({ id }) => missing.delete(id.name));
      if (missing.size > 0) this.error(`locales/${tag} lacks ${[...missing].join(", ")}`);

      // Comments and attributes are left out.
      const bare = used.map(({ id, value }) => new Message(id, value));
      return `export default ${JSON.stringify(serialize(new Resource(bare), {}))}`;
    },
  };
}
