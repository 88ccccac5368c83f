// The script that a page loads. A server may import it too, where it does nothing.

import { TwinLoop } from "./view/element.ts";
import { upgrade, upgradeAsTold } from "./widget/upgrade.ts";

export type * from "./widget/api.ts";
export { upgrade };

// A page may load the script from two addresses.
if (globalThis.document && globalThis.customElements && !customElements.get("twin-loop")) {
  customElements.define("twin-loop", TwinLoop);
  upgradeAsTold();
}
