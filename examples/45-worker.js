const wt = require('node:worker_threads');

function crunch() {
  const end = Date.now() + 400;
  while (Date.now() < end) {}
  return 'crunched';
}

if (wt.isMainThread) {
  setTimeout(() => console.log('ping'), 100);
  const worker = new wt.Worker(__filename);
  worker.on('message', (m) => console.log(m));
} else {
  wt.parentPort.postMessage(crunch());
}

/* lesson
format: 1
chapter: Blocking the loop
chapter.vi: Chặn event loop
title: Heavy work in a worker
title.vi: Việc nặng trong worker

axis: time
question: `crunch` never pauses in its 400 ms, and `ping` is due after 100 ms.
  Which line comes first?
question.vi: `crunch` chạy liền 400 ms không nghỉ, còn `ping` đến hạn sau 100
  ms. Dòng nào được in trước?

explanation: `ping`, on time. A worker is another thread, with its own stack
  and its own loop. It runs this same file, takes the `else` branch, and
  blocks only itself. Its message reaches the main thread in poll, like any
  other I/O.
explanation.vi: `ping`, và đúng giờ. Worker là một thread khác, có call stack
  và event loop riêng. Nó chạy chính file này, đi vào nhánh `else`, và chỉ tự
  chặn mình. Message của nó về tới thread chính ở phase poll, như mọi I/O
  khác.

try: Use a promise instead of a worker. Is that as good?
try.vi: Dùng promise thay cho worker. Có được như vậy không?
replace: const worker = new wt.Worker(__filename);
with: const job = Promise.resolve().then(crunch);
replace: worker.on('message',
with: job.then(
notice: `ping` is 300 ms late. A promise changes when code runs, never on
  which thread.
notice.vi: `ping` trễ 300 ms. Promise chỉ đổi thời điểm code chạy, chứ không
  đổi thread chạy nó.
*/
