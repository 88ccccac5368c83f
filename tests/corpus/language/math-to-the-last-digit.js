// @hosts chrome firefox node
let grown = 1.05;
grown **= 30;
console.log(Math.pow(1 + 0.05 / 12, 120), 1.1 ** 10, grown, String(2n ** 70n), "3" ** 2);
console.log(Math.log10(1000), Math.log10(1e15), Math.log2(8), Math.log(10), Math.exp(2));
console.log(Math.sin(Math.PI), Math.cos(Math.PI / 3), Math.tan(Math.PI / 4), Math.atan2(1, 1), Math.asin(1));
console.log(1 ** Infinity, (-8) ** (1 / 3), 0 ** -1, (-2) ** -3, Math.log(0), Math.log(1e-320), Math.exp(710), Math.sin(Infinity));
