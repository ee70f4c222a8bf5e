// title: Five jobs, four threads
// Files are handled off the JavaScript thread.
const fs = require('node:fs');

let left = 5;

function onStat() {
  left -= 1;
  console.log('left:', left);
}

for (let i = 0; i < 5; i++) {
  fs.stat(__filename, onStat);
}
console.log('all sent');
