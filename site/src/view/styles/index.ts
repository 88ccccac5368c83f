import { unsafeCSS } from "lit";
import guest from "../../widget/guest.css";
import base from "./base.css";
import code from "./code.css";
import details from "./details.css";
import layout from "./layout.css";
import loop from "./loop.css";
import outputs from "./outputs.css";
import study from "./study.css";
import transport from "./transport.css";

export const styles = [base, code, transport, loop, details, outputs, study, layout, guest].map((sheet) =>
  unsafeCSS(sheet),
);
