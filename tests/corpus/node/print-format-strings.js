// @hosts node node10
// Each specifier converts its argument.
console.log('%s|%s|%s|%s|%s', 'a', 1, -0, null, 2n);
console.log('%s|%s|%s', { a: { b: 1 } }, [1, [2]], { toString: () => 'mine' });
console.log('%d|%d|%d|%d|%d|%d', '4.5', '4px', '', true, {}, 3n);
console.log('%i|%i|%f|%f', '4.5px', -0.5, '1e3x', 'x');
console.log('%j|%j|%O|%c|', { a: [1] }, 'a', { a: 'b' }, 'color: red');
console.log('100%', '%s');
console.log('%% %s %x %s', 'a');
console.log('%%');
console.log('%s', Symbol('s'), 'rest', { a: 1 });
