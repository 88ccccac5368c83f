// @hosts chrome firefox node node10
// A generator can be resumed by next, throw and return, and by a for-of that leaves early.
function* guarded() {
  try { yield 1; } catch (reason) { console.log('caught', reason); yield* [2, 3]; } finally { console.log('finally'); }
}
const first = guarded();
first.next();
console.log(first.throw('thrown').value, first.return(4).value);
for (const value of guarded()) { console.log(value); break; }
const [only] = guarded();
console.log(only);
