import { type Source, useQuery } from "../queries.ts";
import type { Chapter, Query } from "../wire.ts";
import { Loaded } from "./Page.tsx";
import { Text } from "./Text.tsx";

type RulesQuery = Extract<Query, { type: "rules" | "preset-rules" }>;

export function Rules({ source, query }: { source: Source; query: RulesQuery }) {
  const chapter = ({ heading, text, items }: Chapter) => (
    <section class="prose">
      <h3>{heading}</h3>
      {text && (
        <p>
          <Text text={text} />
        </p>
      )}
      {items.length > 0 && (
        <ul>
          {items.map((item) => (
            <li>{item}</li>
          ))}
        </ul>
      )}
    </section>
  );
  return <Loaded from={useQuery(source, query)}>{(chapters) => chapters.map(chapter)}</Loaded>;
}
