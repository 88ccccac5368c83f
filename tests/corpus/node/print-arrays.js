// @hosts node
// Long arrays are set in columns, and cut after 100 items.
const range = (n, f = (i) => i) => Array.from({ length: n }, (_, i) => f(i));
console.log(range(6), range(7), range(27, (i) => i * i));
console.log(range(120));
console.log(range(12, (i) => 'item ' + i));
console.log(range(8, (i) => '名字' + i), range(7, (i) => ({ i })), range(9, (i) => [i]));
console.log({ nested: range(20, (i) => i / 4) });
console.log(range(7, (i) => 'a rather long piece of text ' + i));
