// The frame of a scrolling page, and its error and loading states.

import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Link } from "wouter-preact";

import { Avatar } from "../faces/Avatar.tsx";
import { say } from "../words.ts";
import { type AsyncValue, useTitle } from "./hooks.ts";
import { Icon } from "./Icon.tsx";

export function HomeLink() {
  return (
    <Link href="/" class="icon-button" aria-label={say("web-home")} title={say("web-home")}>
      <Icon name="home" />
    </Link>
  );
}

interface PageProps {
  title: string;
  /** A control at the far end of the header. */
  action?: ComponentChildren;
  /** The page's own class. A page without one has a single column, in the middle of a large screen. */
  look?: string;
  children: ComponentChildren;
}

export function Page({ title, action, look = "single", children }: PageProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle(title);
  // Navigation loads no document, so focusing the heading is what tells a screen reader of the new page.
  useEffect(() => heading.current?.focus({ preventScroll: false }), []);

  return (
    <main class={`page ${look}`}>
      <header class="bar">
        <HomeLink />
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {action}
      </header>
      {children}
    </main>
  );
}

/** Two stacks of panels, which stand side by side where there is room. */
export function Columns({ first, second }: { first: ComponentChildren; second: ComponentChildren }) {
  return (
    <div class="columns">
      <div>{first}</div>
      <div>{second}</div>
    </div>
  );
}

export function Alert({ message }: { message?: string }) {
  return message ? (
    <p class="alert" role="alert">
      {message}
    </p>
  ) : null;
}

/** A page that has only an error to show. It always offers a next step. */
export function ErrorPage({ message, retry }: { message: string; retry?: () => void }) {
  return (
    <Page title={say("web-no-way-in")}>
      <section class="panel green">
        <Avatar player={{ name: "", computer: 1 }} mood="sad" />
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

/** Draws a value once it has loaded, and until then a loading message or the error. */
export function Loaded<T>({ from, children }: { from: AsyncValue<T>; children: (value: T) => ComponentChildren }) {
  if (from.value !== undefined) return <>{children(from.value)}</>;
  if (from.error === undefined) return <p class="muted">{say("web-loading")}</p>;

  return (
    <>
      <p role="alert">{from.error}</p>
      <button onClick={from.retry}>{say("button-refresh")}</button>
    </>
  );
}
