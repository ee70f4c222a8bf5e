// runtimes: node node18 node26
// stderr: does not provide an export named 'b'
import { a, b } from './lib.mjs';
console.log('never');
