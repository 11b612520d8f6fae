// Makes `words:TAG` a module of the messages that the page uses, in that language.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { Message, parse, Resource, serialize } from "@fluent/syntax";
import type { Plugin } from "vite";

const SOURCES = join(import.meta.dirname, "src");
const LOCALES = join(import.meta.dirname, "../locales");

function usedKeys(): Set<string> {
  const files = readdirSync(SOURCES, { recursive: true, encoding: "utf8" }).filter((file) => /\.tsx?$/.test(file));
  const code = files.map((file) => readFileSync(join(SOURCES, file), "utf8")).join("\n");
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
      const missing = usedKeys();
      const entries = parse(source.join("\n"), { withSpans: false }).body;
      const used = entries.filter((entry) => entry instanceof Message).filter(({ id }) => missing.delete(id.name));
      if (missing.size > 0) this.error(`locales/${tag} lacks ${[...missing].join(", ")}`);
      const bare = used.map(({ id, value }) => new Message(id, value));
      return `export default ${JSON.stringify(serialize(new Resource(bare), {}))}`;
    },
  };
}
