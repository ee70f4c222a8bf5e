// title: What keeps a process alive
// An unref'd timer runs only while others wait.
const pulse = setInterval(function beat() {
  console.log('beat');
}, 200);
pulse.unref();

setTimeout(function finish() {
  console.log('work done');
}, 500);

process.on('exit', () => console.log('exit'));
