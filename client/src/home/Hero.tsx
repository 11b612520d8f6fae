// The felt with the game's name, on which the home page's main buttons lie.

import type { ComponentChildren } from "preact";

import { CardFace } from "../components/Card.tsx";
import { say } from "../words.ts";

export function Fan() {
  return (
    <div class="fan" dir="ltr">
      {["7C", "JD", "QH", "KC", "AS"].map((card) => (
        <CardFace card={card} width={72} />
      ))}
    </div>
  );
}

export function Hero({ children }: { children: ComponentChildren }) {
  return (
    <section class="hero">
      <Fan />
      <h1 translate={false}>Bondi</h1>
      <p class="tagline">{say("web-tagline")}</p>
      <div class="stack">{children}</div>
    </section>
  );
}
