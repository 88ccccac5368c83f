// @hosts chrome firefox node node10
// A function in a sloppy block becomes a variable when the block reaches it, unless a let is in the way.
function probe() {
  console.log(typeof inner);
  { console.log(typeof inner); function inner() { return 1; } }
  console.log(inner());
  let taken = 'let';
  { function taken() {} }
  switch (1) { case 1: function inCase() { return 'case'; } }
  if (false) { function never() {} }
  console.log(taken, inCase(), typeof never);
}
probe();
(function () { 'use strict'; { function hidden() {} } console.log(typeof hidden); })();
(function (a) { var twice = 1; function twice() {} function a() { return 'second'; } console.log(typeof twice, a()); })(0);
