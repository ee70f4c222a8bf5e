import './quick.mjs';
import './slow.mjs';
console.log('b begins');
await null;
console.log('b ends');
