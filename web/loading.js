// Fetches the game's module and starts it. miniquad's own loader shows no progress, and tells only the console of a
// failure. Names that are not imported are miniquad's.

import { showProgress } from "./notices.js";

/** `web/assemble.sh` notes the size, since a server that compresses names another or none. */
const total = Number(document.getElementById("bar").dataset.bytes);
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

/** Resolves to the function that starts the game. */
export async function loadGame() {
  const response = await fetch(`ninefold.wasm${new URL(import.meta.url).search}`);
  if (!response.ok) throw new Error(`${response.status} ${response.statusText}`);
  const reader = response.body.getReader();
  let [arrived, isCutOff] = [0, false];
  const counted = new ReadableStream({
    async pull(controller) {
      const { done, value } = await reader.read().catch(() => ({ done: true }));
      if (done) {
        isCutOff = arrived < total;
        showProgress("Starting…", 1);
        return controller.close();
      }
      arrived = Math.min(arrived + value.length, total);
      showProgress(`Loading: ${megabytes(arrived)} of ${megabytes(total)} MB`, arrived / total);
      controller.enqueue(value);
    },
  });
  // It is compiled as it arrives, whatever type the server has named.
  const typed = new Response(counted, { headers: { "content-type": "application/wasm" } });
  const module = await WebAssembly.compileStreaming(typed).catch((error) => {
    throw isCutOff ? new Error("the download broke off.") : error;
  });
  register_plugins(plugins);
  add_missing_functions_stabs(module);
  wasm_exports = (await WebAssembly.instantiate(module, importObject)).exports;
  wasm_memory = wasm_exports.memory;
  init_plugins(plugins);
  return wasm_exports.main;
}
