// runtimes: node18
// Node 18 reads an ES module on the pool, but not a CommonJS file.
import('./module.mjs').then(() => console.log('module imported'));
import('./plain.cjs').then(() => console.log('plain imported'));
setImmediate(() => console.log('immediate'));
try { require('./module.mjs'); } catch (error) { console.log(error.code); }
