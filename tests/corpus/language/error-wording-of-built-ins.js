// @hosts chrome node
function attempt(code) {
  try {
    code();
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}
const texts = [
  "", "{", "[", "[1", "abc", "nope", "tru", "{bad}", "{'a':1}", '{"a":1,}', "[1,]", "[1 2]", '{"a" 1}', '{"a":1', '{"a":1} x', '"abc', '"a\nb"', '"\\x"',
  "-", "1.", "1e", "01", "名字", '{\n  "名": 1\n  "b": 2\n}', "<!DOCTYPE html><html><body>hello there</body></html>",
  '{"name": "some long name", "age": undefined, "city": "somewhere far"}', '{"name": "some long name", "age": 30, "city": x}', '{"a": 1"}', '[1"]', "[1, 2]]", undefined, {}, NaN,
];
for (const text of texts) attempt(() => JSON.parse(text));
attempt(() => JSON.parse("1", () => { throw new SyntaxError("the reviver's own"); }));
attempt(() => "" + Object.create(null));
attempt(() => ({}) instanceof {});
attempt(() => (1).toFixed(200));
attempt(() => decodeURIComponent("%"));
attempt(() => BigInt(1.5));
attempt(() => new (class extends Object { constructor() { this.a = 1; } })());
attempt(() => { const it = (function* () { it.next(); })(); it.next(); });
attempt(() => eval("let a; let a"));
attempt(() => new WeakMap().set(1, 1));
attempt(() => { throw new URIError("Malformed URI"); });
attempt(() => { throw URIError("Malformed URI"); });
attempt(() => { const Alias = URIError; throw new Alias("Malformed URI"); });
