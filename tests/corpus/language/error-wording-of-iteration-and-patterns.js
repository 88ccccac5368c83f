// @hosts chrome node
function attempt(code) {
  try {
    code();
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}
const o = { list: 1, none() {} };
const none = () => {};
let u;
const n = null;
attempt(() => { const { a } = u; });
attempt(() => { const { a, b } = n; });
attempt(() => { const { a } = undefined; });
attempt(() => { const { a } = o.missing; });
attempt(() => { const { a: renamed } = none(); });
attempt(() => { const { a = 1 } = o.none(1, 2); });
attempt(() => { let a; ({ a } = u); });
attempt(() => { const { ...rest } = u; });
attempt(() => (({ data }) => data)());
attempt(() => (({ data }) => data)(null));
attempt(() => (function (first, { data }) {})(1));
attempt(() => (([first]) => first)());
attempt(() => (([first]) => first)(5));
attempt(() => (([first]) => first)({}));
attempt(() => { const [a] = o; });
attempt(() => { const [a] = u; });
attempt(() => { const [a] = n; });
attempt(() => { const [a] = o.list; });
attempt(() => { const [a] = none(); });
attempt(() => { for (const a of o); });
attempt(() => { for (const a of u); });
attempt(() => { for (const a of o.missing); });
attempt(() => { for (const a of o.none()); });
attempt(() => { for (const a of 5); });
attempt(() => [...o]);
attempt(() => [...o.missing]);
attempt(() => [...n]);
attempt(() => [...none()]);
attempt(() => Math.max(...o));
attempt(() => Math.max(...u));
attempt(() => { u[0] = 1; });
attempt(() => { o.missing.name = o.none.name.length; });
attempt(() => { o.missing.list = [...o.none.name]; });
attempt(() => u[o.none.name.length]);
attempt(() => { delete u.a; });
attempt(() => (() => 1)()());
attempt(() => new (() => {})());
attempt(() => [1].map(u));
attempt(() => new Map([1]));
const report = (error) => console.log(error.message);
(async () => {
  await (async () => { const { data } = await none(); })().catch(report);
  await (async () => { const [a] = await none(); })().catch(report);
  await (async () => { for (const a of await o); })().catch(report);
  await (async () => { for await (const a of o); })().catch(report);
  await (async () => { (await o).missing(); })().catch(report);
  await (async ({ data }) => {})().catch(report);
  await Promise.all(1).catch(report);
  await Promise.all().catch(report);
  await Promise.race(Promise.resolve()).catch(report);
  await Promise.all(none).catch(report);
})();
