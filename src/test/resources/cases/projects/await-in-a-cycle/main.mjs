// runtimes: node node18 node26
import './a.mjs';
import './x.mjs';
console.log('main');
