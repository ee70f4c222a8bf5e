import './quick.mjs';
console.log('c');
