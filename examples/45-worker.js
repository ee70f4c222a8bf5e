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
keywords: worker_threads, worker threads, Web Worker, multithreading, parallel,
  CPU-bound, postMessage, main thread
keywords.vi: đa luồng, song song, luồng chính, việc nặng CPU
axis: time

question: `new Worker` runs this file again as a worker, which takes the `else`
  branch. There `crunch` works for 400 ms with no pause. `ping` is due after
  100 ms. When is it printed?
question.vi: `new Worker` chạy lại file này dưới dạng một worker, và worker đi
  vào nhánh `else`. Ở đó `crunch` chạy liền 400 ms không nghỉ. `ping` đến hạn
  sau 100 ms. Khi nào nó được in?

right: At 100 ms, before `crunched`
right.vi: Lúc 100 ms, trước `crunched`

wrong: After 400 ms, just before `crunched`
wrong.vi: Sau 400 ms, ngay trước `crunched`
because: `crunch` blocks only the thread that runs it, and a worker is another
  thread.
because.vi: `crunch` chỉ chặn thread đang chạy nó, mà worker là một thread
  khác.

wrong: After 400 ms, just after `crunched`
wrong.vi: Sau 400 ms, ngay sau `crunched`
because: `new Worker` does not wait for the worker. It returns at once, and the
  result comes as a message.
because.vi: `new Worker` không chờ worker. Nó return ngay, còn kết quả về sau
  dưới dạng message.

explanation: `ping`, on time. A worker is another thread, with its own stack
  and its own loop. It runs this same file, takes the `else` branch, and
  blocks only itself. Its message reaches the main thread in poll, like any
  other I/O.
explanation.vi: `ping`, và đúng giờ. Worker là một thread khác, có call stack
  và event loop riêng. Nó chạy chính file này, đi vào nhánh `else`, và chỉ tự
  chặn mình. Message của nó về tới thread chính ở phase poll, như mọi I/O
  khác.

stop: reaches worker.on(
look: handles
caption: The worker starts on another thread. Here it is only a handle:
  something open that the loop watches.
caption.vi: Worker khởi động trên một thread khác. Ở đây nó chỉ là một handle:
  một thứ đang mở mà event loop theo dõi.

stop: 2nd sleeps
look: poll
caption: The worker is busy with `crunch`, yet the main thread has nothing to
  do and sleeps.
caption.vi: Worker đang bận với `crunch`, còn thread chính không có việc gì và
  đi ngủ.

stop: prints ping
look: timeline
caption: So `ping` is on time, in the middle of the worker’s 400 ms.
caption.vi: Nhờ vậy `ping` chạy đúng giờ, ngay giữa 400 ms của worker.

stop: prints crunched
look: poll
caption: The result comes back as a message, which poll delivers like any other
  I/O.
caption.vi: Kết quả trở về dưới dạng message, được poll chuyển tới như mọi I/O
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
