// The playground and the element. The suites share one launch of each browser.

import { inEachBrowser } from "./playground.mjs";
import { chinese } from "./view/chinese.mjs";
import { damaged } from "./view/damage.mjs";
import { element } from "./view/element.mjs";
import { page } from "./view/page.mjs";
import { steps } from "./view/steps.mjs";
import { verdicts } from "./view/verdicts.mjs";

inEachBrowser("the view", (...context) => {
  for (const suite of [page, element, steps, verdicts, chinese, damaged]) suite(...context);
});
