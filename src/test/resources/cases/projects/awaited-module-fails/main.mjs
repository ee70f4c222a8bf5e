// runtimes: node node18 node26
// stderr: no oven
import './oven.mjs';
import './table.mjs';
console.log('never');
