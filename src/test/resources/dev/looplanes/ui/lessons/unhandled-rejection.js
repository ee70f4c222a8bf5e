const job = Promise.reject(new Error('boom'));

function handle() {
  job.catch(() => console.log('handled'));
}

setImmediate(handle);
console.log('script ends');

/* lesson
format: 1
chapter: Errors and exits
chapter.vi: Lỗi và thoát process
title: A catch that comes later
title.vi: Khi catch đến sau

question: The promise is rejected now, and gets its `catch` in the very first
  iteration of the loop. What is printed?
question.vi: Promise bị reject ngay bây giờ, và được gắn `catch` ngay ở vòng
  đầu tiên của event loop. Chương trình in ra gì?

explanation: `script ends`, and then the process crashes. Each time the two
  short queues are empty, Node looks for rejected promises with no handler,
  and treats one as an uncaught error. That happens before the loop starts, so
  `handle` never runs.
explanation.vi: `script ends`, rồi process crash. Mỗi khi hai hàng đợi ngắn đã
  rỗng, Node tìm những promise bị reject mà chưa có handler, và coi đó là lỗi
  không ai bắt. Việc này xảy ra trước khi event loop khởi động, nên `handle`
  không bao giờ chạy.

try: Attach the `catch` from a microtask.
try.vi: Gắn `catch` từ một microtask.
replace: setImmediate(handle);
with: queueMicrotask(handle);
notice: That is in time: the handler is there before the queues are empty.
notice.vi: Lần này thì kịp: handler đã có mặt trước khi các hàng đợi rỗng.
*/
