// @hosts node
"use strict";
console.log("abc".match(/b/));
const frozen = Object.freeze({ a: 1 });
for (const change of [() => (frozen.a = 2), () => delete frozen.a]) {
  try {
    change();
  } catch (error) {
    console.log(error.message);
  }
}
require("fs").stat("absent", (error) => console.log(JSON.stringify(error.stack)));
