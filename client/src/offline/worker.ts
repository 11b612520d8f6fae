// Runs the engine off the page's thread. A request comes with the port for its reply, which is null if the engine failed.

import { answerWith } from "./wasm.ts";

/** Set by `vite.config.ts`. */
declare const ENGINE_URL: string;

const engine = WebAssembly.instantiateStreaming(fetch(ENGINE_URL));

onmessage = ({ data, ports: [port] }: MessageEvent<string>) =>
  engine
    .then(({ instance }) => answerWith(instance, data))
    .catch(() => null)
    .then((reply) => port?.postMessage(reply));
