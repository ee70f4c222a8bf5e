// 'removeListener' is told of the function that was passed, except for an only listener.
// runtimes: node node26 node18 node10
const emitter = new (require('events'))();
emitter.on('removeListener', (name, listener) => console.log(name, listener.name));
function a() {}
function b() {}
emitter.once('alone', a).emit('alone');
emitter.on('off', a).once('off', b).off('off', b);
emitter.once('all', a).once('all', b).removeAllListeners('all');
