// The rules of a preset or a table, as text.

import { type QuerySource, useQuery } from "../queries.ts";
import type { Query, RulesSection } from "../wire.ts";
import { Loaded } from "./Page.tsx";
import { TextWithCards } from "./TextWithCards.tsx";

type RulesQuery = Extract<Query, { type: "rules" | "preset-rules" }>;

interface Props {
  source: QuerySource;
  query: RulesQuery;
  /** Short phrases that sum the table up, shown first. */
  summary?: string[];
}

export function Rules({ source, query, summary = [] }: Props) {
  const rules = useQuery(source, query);

  const drawSection = ({ heading, text, items }: RulesSection) => (
    <section class="prose">
      <h3>{heading}</h3>
      {text && (
        <p>
          <TextWithCards text={text} />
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

  return (
    <>
      {summary.length > 0 && (
        <ul class="chips">
          {summary.map((phrase) => (
            <li class="tag">{phrase}</li>
          ))}
        </ul>
      )}
      <Loaded from={rules}>{(sections) => sections.map(drawSection)}</Loaded>
    </>
  );
}
