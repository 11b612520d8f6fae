// A link that can be copied, shared or shown as a QR code.

import { useEffect, useId, useRef, useState } from "preact/hooks";

import { isInDiscord } from "../activity/launch.ts";
import { say } from "../words.ts";
import { Icon } from "./Icon.tsx";

/** Discord's frame has the function, but is not allowed to use it. */
export const canShare = "share" in navigator && !isInDiscord;

const isLocal = (origin: string) => /^\w+:\/\/(localhost|127\.|\[::1\])/.test(origin);

/**
 * Makes a link for other devices. `origin` is where the server believes it is. The page's own origin is the better
 * guess if that one is local, or is plain HTTP while the page is on HTTPS. Inside Discord it never is, since the page
 * then has the origin of Discord's proxy.
 */
export function linkTo(origin: string, path: string): string {
  if (isInDiscord) return origin + path;

  const isDowngrade = location.protocol === "https:" && origin.startsWith("http:");
  const base = isLocal(origin) || isDowngrade ? location.origin : origin;
  return base + path;
}

export function QrCode({ link }: { link: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    void import("lean-qr/nano").then(({ generate }) => {
      if (canvas.current) generate(link).toCanvas(canvas.current);
    });
  }, [link]);

  return <canvas ref={canvas} class="qr" role="img" aria-label={say("web-qr")} />;
}

/** A link in a field, from which it can be copied by hand. */
export function LinkField({ label, link }: { label: string; link: string }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input id={id} readOnly dir="ltr" value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
      {isLocal(link) && <small>{say("web-local-link")}</small>}
    </div>
  );
}

interface Props {
  label: string;
  link: string;
  /** A line of text that is sent and copied with the link. */
  message?: string;
  /** A long link makes a QR code that is too fine to scan, and a secret one should not be in sight unasked. */
  qr?: "shown" | "on-request" | "never";
}

export function ShareLink({ label, link, message, qr = "on-request" }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const [showsQr, setShowsQr] = useState(qr === "shown");
  const [copied, setCopied] = useState<string>();

  const copy = () => {
    box.current?.querySelector<HTMLInputElement>("input, textarea")?.select();
    // Over plain HTTP, browsers withhold `navigator.clipboard` but still allow this command.
    if (document.execCommand("copy")) setCopied(link);
  };

  // The browser reports an error if its share dialog is closed without sharing.
  const share = () => void navigator.share({ text: message, url: link }).catch(() => undefined);

  return (
    <div class={showsQr ? "stack with-qr" : "stack"} ref={box}>
      {message ? (
        <textarea readOnly rows={6} dir="auto" aria-label={label} value={`${message}\n${link}`} />
      ) : (
        <LinkField label={label} link={link} />
      )}
      <div class="row">
        {canShare && (
          <button class="primary" onClick={share}>
            <Icon name="share" /> {say("web-share")}
          </button>
        )}
        <button class={message && !canShare ? "primary" : ""} onClick={copy} aria-live="polite">
          <Icon name={copied === link ? "check" : "copy"} /> {copied === link ? say("web-copied") : say("web-copy")}
        </button>
        {qr === "on-request" && (
          <button aria-expanded={showsQr} onClick={() => setShowsQr(!showsQr)}>
            <Icon name="qr" /> {say("web-qr")}
          </button>
        )}
      </div>
      {showsQr && <QrCode link={link} />}
    </div>
  );
}
