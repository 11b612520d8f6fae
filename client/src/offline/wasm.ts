// Calls the exports of `src/offline/exports.rs`.

/** The engine's reply, or why there is none: this browser can't run the engine, or it failed to load or to answer. */
export type WorkerReply = { json: string } | { failure: "unsupported" | "unavailable" };

interface Exports {
  memory: WebAssembly.Memory;
  buffer(length: number): number;
  answer(): number;
}

/** Passes a request to the engine and returns its reply. Both are JSON. */
export function answerWith(instance: WebAssembly.Instance, request: string): string {
  const engine = instance.exports as unknown as Exports;

  const bufferOf = (length: number) => {
    // This call may grow the memory, so `memory.buffer` is read after it.
    const start = engine.buffer(length) >>> 0;
    return new Uint8Array(engine.memory.buffer, start, length);
  };

  const bytes = new TextEncoder().encode(request);
  bufferOf(bytes.length).set(bytes);
  return new TextDecoder().decode(bufferOf(engine.answer()));
}
