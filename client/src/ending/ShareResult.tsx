// The button that makes a picture of a match's result, and the dialog that sends or saves it.

import "../styles/ending.css";

import { useContext, useRef, useState } from "preact/hooks";

import { Dialog } from "../components/Dialog.tsx";
import { datedName, download } from "../components/download.ts";
import { useAsync } from "../components/hooks.ts";
import { Icon } from "../components/Icon.tsx";
import { Loaded } from "../components/Page.tsx";
import { canShare } from "../components/ShareLink.tsx";
import { RoomFaces } from "../faces/Avatar.tsx";
import { say } from "../words.ts";
import { drawResult, type Result } from "./picture.ts";

type Props = Omit<Result, "faces">;

async function pictureFile(canvas: HTMLCanvasElement, result: Result): Promise<File> {
  await drawResult(canvas, result);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  return new File(blob ? [blob] : [], datedName("result", "png", result.time), { type: "image/png" });
}

/** The file is made before any tap, because Safari shares only straight from one. */
function Picture(props: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const faces = useContext(RoomFaces);
  const { rows } = props.standings;

  const picture = useAsync(
    async () => (canvas.current ? pictureFile(canvas.current, { ...props, faces }) : undefined),
    [JSON.stringify(rows)],
  );
  const description = rows.map(({ place, public_name, total }) => `${place}. ${public_name}, ${total}`).join("; ");

  const drawButtons = (file: File) => {
    const canSend = canShare && "canShare" in navigator && navigator.canShare({ files: [file] });
    // The browser reports an error if its share dialog is closed without sharing.
    const send = () => void navigator.share({ files: [file] }).catch(() => undefined);

    return (
      <div class="row">
        {canSend && (
          <button class="primary" onClick={send}>
            <Icon name="share" /> {say("web-send-picture")}
          </button>
        )}
        <button class={canSend ? "" : "primary"} onClick={() => download(file)}>
          {say("web-save-picture")}
        </button>
      </div>
    );
  };

  return (
    <>
      <canvas
        ref={canvas}
        class="result-picture"
        role="img"
        aria-label={say("standings-description", { rows: description })}
      />
      <div class="dialog-footer">
        <Loaded from={picture}>{(file) => file && drawButtons(file)}</Loaded>
      </div>
    </>
  );
}

export function ShareResult(props: Props) {
  const [isOpen, setIsOpen] = useState(false);
  if (props.standings.rows.length === 0) return null;

  return (
    <>
      <button onClick={() => setIsOpen(true)}>
        <Icon name="share" /> {say("web-share")}
      </button>
      {isOpen && (
        <Dialog title={say("web-share")} onClose={() => setIsOpen(false)}>
          <Picture {...props} />
        </Dialog>
      )}
    </>
  );
}
