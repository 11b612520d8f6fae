// Runs the engine off the page's thread. A request comes with the port for its reply.

import { answerWith, type WorkerReply } from "./wasm.ts";

/** Set by `vite.config.ts`. */
declare const ENGINE_URL: string;

let engine: Promise<WebAssembly.WebAssemblyInstantiatedSource> | undefined;

async function answer(request: string): Promise<WorkerReply> {
  // Safari's Lockdown Mode removes WebAssembly altogether.
  if (typeof WebAssembly === "undefined") return { failure: "unsupported" };

  try {
    engine ??= WebAssembly.instantiateStreaming(fetch(ENGINE_URL));
    const { instance } = await engine;
    return { json: answerWith(instance, request) };
  } catch (error) {
    // The engine uses SIMD instructions, which Safari compiles only from 16.4.
    return { failure: error instanceof WebAssembly.CompileError ? "unsupported" : "unavailable" };
  }
}

onmessage = ({ data, ports: [port] }: MessageEvent<string>) => answer(data).then((reply) => port?.postMessage(reply));
