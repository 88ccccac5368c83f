// Runs recorded cases through the playground in each browser, and counts the verdicts.
//
//   node tests/browser/lanes-sweep.mjs [--only PATTERN] [DIRECTORY...]
//
// A directory is one of tests/corpus, or a path. It fails on a divergence.

import { parseArgs } from "node:util";
import { cases, Lanes } from "./lanes.mjs";
import { hosts, launch, serve } from "./launch.mjs";

const { values, positionals } = parseArgs({ options: { only: { type: "string" } }, allowPositionals: true });
const all = (positionals.length > 0 ? positionals : ["browser", "seed"])
  .flatMap(cases)
  .filter(({ name }) => name.match(values.only ?? ""));

async function judge(lanes, { code, kind }) {
  const running = lanes.run(code, kind);
  const clicks = [...code.matchAll(/@click (.+?)(?:\s*(?:-->|\*\/))?$/gm)].map(([, selector]) => selector);
  for (const selector of clicks) {
    await lanes.prompted(selector);
    await lanes.click(selector);
  }
  const result = await running;
  if (clicks.length > 0) await lanes.page.mouse.move(0, 0); // or the next case would start under it
  return result;
}

const server = await serve();
for (const host of hosts) {
  const browser = await launch(host);
  const counts = { match: 0, race: 0, inconclusive: 0, divergence: 0 };
  try {
    const lanes = new Lanes(host, await browser.newPage(), server);
    await lanes.open(server.url);
    for (const example of all.filter(({ recorded }) => recorded[host])) {
      const { verdict, judgement, lines, nativeLines } = await judge(lanes, example);
      counts[verdict]++;
      const why = judgement.cause ?? judgement.rule;
      if (why) console.log(host, example.name, verdict, why.message, { lines, nativeLines });
    }
  } finally {
    await browser.close();
  }
  console.log(host, counts);
  if (counts.divergence > 0) process.exitCode = 1;
}
server.close();
