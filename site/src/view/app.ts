// The parts of the element that a folded widget does without.

import { Inquiry } from "../verdicts/inquiry.ts";
import { bakedPrediction } from "../widget/baked.ts";
import { Guest } from "../widget/guest.ts";
import { provide } from "../widget/loader.ts";
import { frameUrlFor } from "../widget/policy.ts";
import { MESSAGES } from "./messages/index.ts";
import { CardMotion } from "./motion.ts";
import { masthead } from "./page/masthead.ts";
import { Playground } from "./page/playground.ts";
import { work } from "./panels/work.ts";
import { Study } from "./study.ts";
import { styles } from "./styles/index.ts";

export const parts = {
  bakedPrediction,
  CardMotion,
  frameUrlFor,
  Guest,
  Inquiry,
  MESSAGES,
  masthead,
  Playground,
  Study,
  sheets: styles.map((style) => style.styleSheet as CSSStyleSheet),
  work,
};

provide(parts);
