// Runs the engine off the page's thread. A request comes with the port for its reply, which is null if the engine failed.

import url from "../../engine/bondi.wasm?url";
import { answerWith } from "./wasm.ts";

const engine = WebAssembly.instantiateStreaming(fetch(url));

onmessage = ({ data, ports: [port] }: MessageEvent<string>) =>
  engine
    .then(({ instance }) => answerWith(instance, data))
    .catch(() => null)
    .then((reply) => port?.postMessage(reply));
