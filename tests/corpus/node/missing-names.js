// @hosts node node10
// What Node lacks throws, as does a module that is not there.
console.log(typeof window, typeof document, typeof queueMicrotask, typeof globalThis, typeof [].flat, typeof Promise.any);
try { requestAnimationFrame(() => {}); } catch (error) { console.log(error.name, error.message); }
for (const name of ['left-pad', './other', 'node:fs', 'fs/promises']) {
  try { console.log(typeof require(name)); } catch (error) { console.log(error.code); }
}
console.log(this === module.exports, require.main === module, typeof __dirname);
return;
