import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Link } from "wouter-preact";

import { say } from "../words.ts";
import { type Loading, useTitle } from "./hooks.ts";
import { Icon } from "./Icon.tsx";

export function HomeLink() {
  return (
    <Link href="/" class="round" aria-label={say("web-home")} title={say("web-home")}>
      <Icon name="home" />
    </Link>
  );
}

export function Page({
  title,
  end,
  children,
}: {
  title: string;
  end?: ComponentChildren;
  children: ComponentChildren;
}) {
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle(title);
  // A screen reader is told of the new page, which no load announces.
  useEffect(() => heading.current?.focus({ preventScroll: false }), []);
  return (
    <main class="page">
      <header class="bar">
        <HomeLink />
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {end}
      </header>
      {children}
    </main>
  );
}

export function Alert({ message }: { message?: string }) {
  return message ? (
    <p class="alert" role="alert">
      {message}
    </p>
  ) : null;
}

/** A screen that has nothing to show still offers a next step. */
export function DeadEnd({ message, retry }: { message: string; retry?: () => void }) {
  return (
    <Page title={say("web-no-way-in")}>
      <section class="panel">
        <p role="alert">{message}</p>
        <div class="row">
          <Link href="/" class="button primary">
            {say("web-to-my-games")}
          </Link>
          {retry && <button onClick={retry}>{say("button-again")}</button>}
        </div>
      </section>
    </Page>
  );
}

export function Loaded<T>({ from, children }: { from: Loading<T>; children: (value: T) => ComponentChildren }) {
  if (from.value !== undefined) return <>{children(from.value)}</>;
  if (from.error === undefined) return <p class="quiet">{say("web-loading")}</p>;
  return (
    <>
      <p role="alert">{from.error}</p>
      <button onClick={from.retry}>{say("button-refresh")}</button>
    </>
  );
}
