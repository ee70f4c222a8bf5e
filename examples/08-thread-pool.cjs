// title: Five jobs, four threads
// The fifth hash has to wait for a free thread.
const { pbkdf2 } = require('node:crypto');

let left = 5;

function hashed() {
  left -= 1;
  console.log('left:', left);
}

for (let i = 0; i < 5; i++) {
  pbkdf2('pw', 'salt', 1e5, 64, 'sha512', hashed);
}
console.log('all sent');
