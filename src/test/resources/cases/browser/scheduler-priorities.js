// user-blocking tasks, then yield() continuations, then ordinary tasks, then background ones.
// runtimes: browser
setTimeout(async () => {
  const say = (text) => () => console.log(text);
  scheduler.postTask(say('background'), { priority: 'background' });
  setTimeout(say('timer 1'));
  scheduler.postTask(() => 7).then((value) => console.log(`default gave ${value}`));
  setTimeout(say('timer 2'));
  scheduler.yield().then(say('yield'));
  scheduler.postTask(say('user-blocking'), { priority: 'user-blocking' });
  scheduler.postTask(say('delayed'), { delay: 40, priority: 'user-blocking' });
  scheduler.postTask(() => { throw new Error('thrown'); }).catch((error) => console.log(error.message));
  const controller = new AbortController();
  scheduler.postTask(say('never'), { signal: controller.signal }).catch((error) => console.log(error.name));
  controller.abort();
}, 40);
