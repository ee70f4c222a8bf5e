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
keywords: unhandledRejection, unhandled promise rejection,
  processTicksAndRejections, floating promise
keywords.vi: quên catch, promise bị reject, chết process

question: The promise is rejected now, and gets its `catch` in the very first
  iteration of the loop. What is printed?
question.vi: Promise bị reject ngay bây giờ, và được gắn `catch` ngay ở vòng
  đầu tiên của event loop. Chương trình in ra gì?

wrong: `script ends`, then `handled`
wrong.vi: `script ends`, rồi `handled`
because: Node does not wait for the loop. It looks for unhandled rejections as
  soon as the short queues are empty.
because.vi: Node không chờ event loop. Nó tìm các rejection chưa được xử lý
  ngay khi hai hàng đợi ngắn rỗng.

wrong: Only an error: it crashes on line 1
wrong.vi: Chỉ có lỗi: nó crash ở dòng 1
because: Rejecting is not throwing. The promise keeps the error, and the script
  goes on.
because.vi: Reject không phải là throw. Promise giữ lỗi lại, còn script vẫn
  chạy tiếp.

right: `script ends`, then it crashes
right.vi: `script ends`, rồi crash

wrong: `script ends`, a warning, then `handled`
wrong.vi: `script ends`, một cảnh báo, rồi `handled`
because: Old versions only warned. Since Node 15, an unhandled rejection ends
  the process.
because.vi: Các bản cũ chỉ cảnh báo. Từ Node 15, rejection không được xử lý sẽ
  kết thúc process.

explanation: `script ends`, and then the process crashes. Each time the two
  short queues are empty, Node looks for rejected promises with no handler,
  and treats one as an uncaught error. That happens before the loop starts, so
  `handle` never runs.
explanation.vi: `script ends`, rồi process crash. Mỗi khi hai hàng đợi ngắn đã
  rỗng, Node tìm những promise bị reject mà chưa có handler, và coi đó là lỗi
  không ai bắt. Việc này xảy ra trước khi event loop khởi động, nên `handle`
  không bao giờ chạy.

stop: reaches const job
look: promises
caption: The promise is rejected, and has no handler: no callback for its
  error. There is still time to add one.
caption.vi: Promise bị reject và chưa có handler, tức callback nhận lỗi của nó.
  Lúc này vẫn còn kịp để gắn.

stop: queues setImmediate(
look: check
caption: `handle` would add the `catch`, but it has to wait for the check
  phase.
caption.vi: `handle` sẽ gắn `catch`, nhưng nó phải chờ tới phase check.

stop: end
look: check
caption: With the short queues empty, Node found an unhandled rejection and
  crashed. `handle` never got its turn.
caption.vi: Khi hai hàng đợi ngắn đã rỗng, Node thấy một rejection không ai xử
  lý và crash. `handle` không bao giờ tới lượt.

try: Attach the `catch` from a microtask.
try.vi: Gắn `catch` từ một microtask.
replace: setImmediate(handle);
with: queueMicrotask(handle);
notice: That is in time: the handler is there before the queues are empty.
notice.vi: Lần này thì kịp: handler đã có mặt trước khi các hàng đợi rỗng.
*/
