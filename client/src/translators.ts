// Keeps the page true under a browser's translator.
//
// A translator swaps each text node for elements of its own. Preact would go on updating and removing the nodes that
// it made, which are no longer on the page, so that counts would freeze and old prompts would pile up. With this hook
// Preact holds no text node. Each text is the `textContent` of an element, and setting that replaces whatever the
// translator has put there, which it then translates afresh.

import { type ComponentChildren, Fragment, h, options, type VNode } from "preact";

interface TextProps {
  children?: ComponentChildren;
  textContent?: string | number;
  translate?: boolean;
}

const isText = (child: unknown): child is string | number => typeof child === "string" || typeof child === "number";

/** Wraps each run of texts in a span. Every other child keeps its index, by which Preact recognises it. */
function wrapTexts(children: unknown[]): ComponentChildren[] {
  return children.map((child, index) => {
    if (!isText(child)) return child as ComponentChildren;
    if (isText(children[index - 1])) return null;

    const rest = children.slice(index);
    const runLength = rest.findIndex((other) => !isText(other));
    const text = (runLength < 0 ? rest : rest.slice(0, runLength)).join("");
    return text === "" ? null : h("span", { textContent: text });
  });
}

function giveTextsToElements({ type, props }: VNode<TextProps>): void {
  // A `bdi` holds a name that someone has typed.
  if (type === "bdi") props.translate = false;

  // Preact would set `textContent` as an attribute on SVG's `text`, whose numbers no translator touches anyway.
  const isHtmlElement = typeof type === "string" && type !== "text";
  if (!isHtmlElement && type !== Fragment) return;

  const children: unknown[] = Array.isArray(props.children) ? props.children : [props.children];
  if (!children.some(isText)) return;

  if (isHtmlElement && children.every(isText)) {
    props.textContent = children.join("");
    props.children = null;
  } else {
    props.children = wrapTexts(children);
  }
}

const earlierHook = options.vnode?.bind(options);
options.vnode = (vnode) => {
  giveTextsToElements(vnode);
  earlierHook?.(vnode);
};
