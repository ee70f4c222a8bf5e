// typeof sees a member that is not modelled, however it is written, and a program may bring its own.
const os = require('node:os');
const name = 'getPriority';
console.log(typeof os[name], typeof os?.getPriority, typeof (os.constants), typeof os
  .setPriority, name in os, typeof os.nothing, typeof globalThis.WebSocket, typeof navigator.userAgent);
os.getPriority = () => 'mine';
globalThis.Blob = class {};
console.log(os.getPriority(), new Blob());
console.log(module.parent, require.main === module, module.children, module.require('os') === os);
