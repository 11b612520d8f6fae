// Picking a reaction or a phrase, and showing one over its speaker.

import { useState } from "preact/hooks";

import { IconButton } from "../components/Icon.tsx";
import { reactions as reactionSetting } from "../device-settings.ts";
import type { RoomSession } from "../room/session.ts";
import type { Reaction } from "../wire.ts";
import { say } from "../words.ts";
import type { ShownReaction } from "./reactions.ts";

/** A reaction with no emoji is a phrase, which each reader gets in their own language. */
const EMOJIS: Record<Reaction, string | null> = {
  laugh: "😂",
  clap: "👏",
  shock: "😱",
  cry: "😭",
  devil: "😈",
  hurry: "⏰",
  "good-luck": null,
  "well-played": null,
  "not-again": null,
  sorry: null,
  "one-moment": null,
  "one-more": null,
};

function textOf(reaction: Reaction): string {
  return EMOJIS[reaction] ?? say("web-phrase", { reaction });
}

export function ReactionBubble({ shown }: { shown?: ShownReaction }) {
  if (!shown?.reaction) return null;
  return (
    <span class={EMOJIS[shown.reaction] ? "reaction" : "reaction phrase"} key={shown.id}>
      {textOf(shown.reaction)}
    </span>
  );
}

export function ReactionPicker({ session }: { session: RoomSession }) {
  const [isOpen, setIsOpen] = useState(false);
  if (reactionSetting.value !== "on") return null;

  const drawButton = (reaction: Reaction) => {
    const send = () => {
      setIsOpen(false);
      session.moves.send({ type: "react", reaction });
    };

    const emojiProps = { class: "icon-button", "aria-label": say("web-reaction", { reaction }) };
    return (
      <button onClick={send} {...(EMOJIS[reaction] && emojiProps)}>
        {textOf(reaction)}
      </button>
    );
  };

  return (
    <>
      <IconButton name={isOpen ? "close" : "smile"} label={say("web-reactions")} onClick={() => setIsOpen(!isOpen)} />
      {isOpen && <div class="reaction-picker">{(Object.keys(EMOJIS) as Reaction[]).map(drawButton)}</div>}
    </>
  );
}
