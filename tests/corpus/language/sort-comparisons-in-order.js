// @hosts node node10
// The standard leaves the order of comparisons open, and each engine has its own.
function show(list) {
  const calls = [];
  list.sort((a, b) => (calls.push(`${a}-${b}`), a - b));
  console.log(list.join(), calls.join(" "));
}
show([3, 1, 2]);
show([1, 2, 3, 0]);
show([5, 4, 4, 3, 9]);
show([2, 2, 1]);
show([7, 3, 9, 1, 8, 2, 6, 0, 5, 4]);
console.log([1, 2, 3, 4].sort(() => -1).join(), [1, 2, 3, 4].sort((a, b) => a < b).join());
