import { TwinLoop } from "./view/element.ts";

export type { RunResult } from "./view/session.ts";
export { TwinLoop };

declare global {
  interface HTMLElementTagNameMap {
    "twin-loop": TwinLoop;
  }
}

// A page may load the script from two addresses.
if (!customElements.get("twin-loop")) customElements.define("twin-loop", TwinLoop);
