import { unsafeCSS } from "lit";
import guest from "../../widget/guest.css";
import base from "./base.css";
import code from "./code.css";
import details from "./details.css";
import layout from "./layout.css";
import loop from "./loop.css";
import outputs from "./outputs.css";
import transport from "./transport.css";

export const styles = [base, code, transport, loop, details, outputs, layout, guest].map((sheet) =>
  unsafeCSS(sheet),
);
