// The engine's Web Worker: it loads the Go program and passes calls to it.

import "twinloop:wasm_exec";
import { hazards } from "./hazards.ts";
import { split } from "./parts.ts";
import type { FromWorker, Method, ToWorker } from "./protocol.ts";

declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** Defined by the Go program. It takes and gives JSON. */
declare function twinloop(
  method: Method,
  argument: string,
): [json: string, steps: Uint8Array<ArrayBuffer>] | string;

function send(message: FromWorker, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

async function download(url: string): Promise<WebAssembly.Module> {
  const response = await fetch(url, { credentials: "same-origin" });
  if (!response.ok || !response.body) throw new Error(`${url} answered ${response.status}`);
  let bytes = 0;
  const progress = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, controller) {
      bytes += chunk.length;
      send({ type: "progress", bytes });
      controller.enqueue(chunk);
    },
  });
  const wasm = response.body.pipeThrough(progress).pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(
    new Response(wasm, { headers: { "Content-Type": "application/wasm" } }),
  );
}

async function handle(message: ToWorker): Promise<void> {
  if (message.type === "load") {
    const module = message.module ?? (await download(message.url));
    const go = new Go();
    // This returns once the program waits for calls. It settles only if the program dies.
    go.run(await WebAssembly.instantiate(module, go.importObject)).then(
      () => fail("the engine exited"),
      fail,
    );
    send({ type: "ready", module });
    return;
  }
  Object.assign(globalThis, { hazards: hazards(send) });
  const reply = twinloop(message.method, JSON.stringify(message.argument));
  if (typeof reply !== "object") throw new Error(reply ?? "the engine exited");
  const steps = reply[1].buffer;
  const value = JSON.parse(reply[0]);
  for (const part of split(value)) send({ type: "part", ...part });
  send({ type: "reply", value, steps }, [steps]);
}

function fail(error: unknown): void {
  send({ type: "failed", message: error instanceof Error ? error.message : String(error) });
}

addEventListener("message", (event: MessageEvent<ToWorker>) => handle(event.data).catch(fail));
