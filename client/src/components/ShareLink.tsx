// A link that can be copied, shared or shown as a QR code.

import { useEffect, useId, useRef, useState } from "preact/hooks";

import { isInDiscord } from "../activity/launch.ts";
import { say } from "../words.ts";
import { Icon } from "./Icon.tsx";

/** Discord's frame has the function, but is not allowed to use it. */
const canShare = "share" in navigator && !isInDiscord;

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

function QrCode({ link }: { link: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    void import("lean-qr/nano").then(({ generate }) => {
      if (canvas.current) generate(link).toCanvas(canvas.current);
    });
  }, [link]);

  return <canvas ref={canvas} class="qr" role="img" aria-label={say("web-qr")} />;
}

interface Props {
  label: string;
  link: string;
  /** Whether to offer a QR code. A long link makes one too fine to scan. */
  hasQr?: boolean;
  startsWithQr?: boolean;
}

export function ShareLink({ label, link, hasQr = true, startsWithQr = false }: Props) {
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const [showsQr, setShowsQr] = useState(startsWithQr);
  const [copied, setCopied] = useState<string>();

  const copy = () => {
    field.current?.select();
    // Over plain HTTP, browsers withhold `navigator.clipboard` but still allow this command.
    if (document.execCommand("copy")) setCopied(link);
  };

  // The browser reports an error if its share dialog is closed without sharing.
  const share = () => void navigator.share({ url: link }).catch(() => undefined);

  return (
    <>
      <div class="field">
        <label for={id}>{label}</label>
        <input id={id} ref={field} readOnly dir="ltr" value={link} onFocus={() => field.current?.select()} />
        {isLocal(link) && <small>{say("web-local-link")}</small>}
      </div>
      <div class="row">
        <button onClick={copy} aria-live="polite">
          <Icon name={copied === link ? "check" : "copy"} /> {copied === link ? say("web-copied") : say("web-copy")}
        </button>
        {canShare && (
          <button onClick={share}>
            <Icon name="share" /> {say("web-share")}
          </button>
        )}
        {hasQr && (
          <button aria-expanded={showsQr} onClick={() => setShowsQr(!showsQr)}>
            <Icon name="qr" /> {say("web-qr")}
          </button>
        )}
      </div>
      {showsQr && <QrCode link={link} />}
    </>
  );
}
