// @hosts node node10
// The path module works on text alone.
const path = require('path');
console.log(path.join('a', '', '../b/', './c/'), path.join(), path.normalize('/a//b/../..//'), path.resolve('/a', 'b', '/c', '../d'));
console.log(path.dirname('/a/b/'), path.dirname('a'), path.dirname('/a'), path.basename('/a/b.txt', '.txt'), path.basename('/a/b/'));
console.log([path.extname('a.b.c'), path.extname('.rc'), path.extname('a.')], path.relative('/a/b/c', '/a/d'), path.relative('/a', '/a/b'));
console.log(path.parse('/home/a.txt'), path.format({ dir: '/a', name: 'b', ext: '.c' }), path.isAbsolute('a'));
