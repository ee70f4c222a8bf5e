// A yield() inside a background task stays in the background, also after an await.
// runtimes: browser
setTimeout(() => {
  scheduler.postTask(async () => {
    console.log('background begins');
    setTimeout(() => console.log('timer'));
    scheduler.postTask(() => console.log('other background'), { priority: 'background' });
    await null;
    await scheduler.yield();
    console.log('background resumes');
  }, { priority: 'background' });
}, 40);
