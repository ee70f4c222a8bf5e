import './c.mjs';
console.log('x');
