// One line of a list that leads somewhere: a picture, a label, and perhaps a detail under it.

import type { ComponentChildren } from "preact";
import { Link } from "wouter-preact";

import { Icon, type IconName } from "./Icon.tsx";

interface Props {
  picture: IconName | Exclude<ComponentChildren, string>;
  label: ComponentChildren;
  detail?: ComponentChildren;
  /** A path to go to, or a function to call. */
  to: string | (() => void);
  /** A control that stands beside the line. */
  children?: ComponentChildren;
}

export function Row({ picture, label, detail, to, children }: Props) {
  const contents = (
    <>
      <span class="row-picture">{typeof picture === "string" ? <Icon name={picture} /> : picture}</span>
      <span class="grow">
        <span class="row-label">{label}</span>
        {detail && <small>{detail}</small>}
      </span>
      {!children && <Icon name="forward" />}
    </>
  );

  return (
    <li>
      {typeof to === "string" ? <Link href={to}>{contents}</Link> : <button onClick={to}>{contents}</button>}
      {children}
    </li>
  );
}
