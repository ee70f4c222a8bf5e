import './a.mjs';
console.log('c begins');
await 0;
console.log('c ends');
