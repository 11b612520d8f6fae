import { useEffect, useId, useRef, useState } from "preact/hooks";

import { say } from "../words.ts";
import { Icon } from "./Icon.tsx";

const isLocal = (origin: string) => /^\w+:\/\/(localhost|127\.|\[::1\])/.test(origin);

/** `origin` is the server's idea of its address. Where that leads nowhere else, the page's own is the better guess. */
export function linkTo(origin: string, path: string): string {
  return (
    (isLocal(origin) || (location.protocol === "https:" && origin.startsWith("http:")) ? location.origin : origin) +
    path
  );
}

function QrCode({ link }: { link: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    void import("lean-qr/nano").then(({ generate }) => canvas.current && generate(link).toCanvas(canvas.current));
  }, [link]);
  return <canvas ref={canvas} class="qr" role="img" aria-label={say("web-qr")} />;
}

export function ShareLink({
  label,
  link,
  hasQr = true,
  startsWithQr = false,
}: {
  label: string;
  link: string;
  /** A long link makes a code too fine to scan. */
  hasQr?: boolean;
  startsWithQr?: boolean;
}) {
  const [id, field] = [useId(), useRef<HTMLInputElement>(null)];
  const [showsQr, setShowsQr] = useState(startsWithQr);
  const [copied, setCopied] = useState<string>();
  const copy = () => {
    field.current?.select();
    // Over plain HTTP browsers withhold the clipboard, but not this.
    if (document.execCommand("copy")) setCopied(link);
  };
  // Closing the sheet without sharing is reported as an error.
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
          <Icon name={copied === link ? "out" : "copy"} /> {copied === link ? say("web-copied") : say("web-copy")}
        </button>
        {"share" in navigator && (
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
