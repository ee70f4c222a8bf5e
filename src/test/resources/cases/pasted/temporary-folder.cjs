const fs = require('fs');
const d = fs.mkdtempSync('t-');
console.log(d.length);
fs.writeFileSync(d + '/x', 'hello');
fs.truncateSync(d + '/x', 2);
console.log(fs.readFileSync(d + '/x', 'utf8'), fs.realpathSync(d) === process.cwd() + '/' + d);
fs.access('no', fs.constants.F_OK, (e) => console.log(e.message));
fs.rmSync(d, { recursive: true });
