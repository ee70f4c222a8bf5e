// runtimes: node node10 node18 node26
const path = require('path');
console.log(require('./lib/once') === require('./lib/../lib/once.js'), module.children.length, module.loaded);
delete require.cache[require.resolve('./lib/once')];
require('./lib/once');
for (let i = 0; i < 2; i++) {
  try { require('./lib/throws'); } catch (error) { console.log(error.message); }
}
for (const name of ['./lib/broken', './lib/broken.json', './lib/none', 'none']) {
  try { require(name); } catch (error) { console.log(error.name, error.code); }
}
console.log(require('./lib'), require('old'), require('old/part'), path.basename(require.resolve('old')));
setTimeout(() => console.log(module.loaded));
