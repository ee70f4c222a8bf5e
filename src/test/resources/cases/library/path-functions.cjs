const path = require('node:path');
for (const each of ['', '/', '//', '.', './', '../a/..', '/a//b/../c.tar.gz/', '.env', 'a.', '//a', '/..']) {
  const { root, dir, base, ext, name } = path.parse(each);
  console.log(JSON.stringify([path.normalize(each), path.dirname(each), root, dir, base, ext, name]));
}
console.log(path.join('a', '', '../..', 'b/'), path.join(), path.resolve('/a', 'b', '/c', '../d/'));
console.log(path.relative('/a/b/c', '/a/x'), path.resolve('x') === path.join(process.cwd(), 'x'));
console.log(path.basename('/a/b.js', '.js'), path.basename('/a/.js', '.js'), path.extname('a.b.c'));
console.log(path.format({ dir: '/a', name: 'b', ext: 'js' }), path.format({ root: '/', base: 'c' }));
console.log(require('path/posix') === path, path.isAbsolute('a'), path.sep);
try {
  path.join('a', 1);
} catch (error) {
  console.log(error.code, error.message);
}
