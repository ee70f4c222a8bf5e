const fs = require('fs');
fs.writeSync(1, 'hi\n');
fs.writeSync(process.stdout.fd, 'x\n');
fs.writeFileSync(1, 'y\n');
console.log(JSON.stringify(fs.readFileSync(0, 'utf8')));
