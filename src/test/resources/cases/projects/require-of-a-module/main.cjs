// runtimes: node node26
const lib = require('./lib.mjs');
console.log(lib, lib === require('./lib.mjs'), require('./whole.mjs'));
for (const file of ['./awaits.mjs', './back.mjs']) {
  try { require(file); } catch (error) { console.log(error.code); }
}
import('./lib.mjs').then((same) => console.log(same.b));
