import { read } from "../offline/reading.ts";
import type { Chapter } from "../wire.ts";
import { useLoaded } from "./hooks.ts";
import { Loaded } from "./Page.tsx";
import { Text } from "./Text.tsx";

export function Rules({ path }: { path: string }) {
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
  return <Loaded from={useLoaded(() => read<Chapter[]>(path), [path])}>{(chapters) => chapters.map(chapter)}</Loaded>;
}
