import './b.mjs';
console.log('a begins');
await 0;
console.log('a ends');
