process.on('uncaughtException', (error) => {
  console.log('uncaught:', error.message);
});

function fail() {
  throw new Error('boom');
}

try {
  setTimeout(fail, 50);
  console.log('try ends');
} catch (error) {
  console.log('caught:', error.message);
}

/* lesson
format: 1
chapter: Errors and exits
chapter.vi: Lỗi và thoát process
title: try around a timer
title.vi: try bọc quanh timer
keywords: try/catch, uncaughtException, uncaught exception, error handling,
  asynchronous error
keywords.vi: ngoại lệ, xử lý lỗi, bắt lỗi

question: `fail` is handed to a timer inside a `try`. The `uncaughtException`
  listener hears of errors that nothing catches. Who gets the error that `fail`
  throws?
question.vi: `fail` được giao cho timer bên trong `try`. Listener
  `uncaughtException` nhận những lỗi không ai bắt. Ai sẽ nhận được lỗi mà
  `fail` ném ra?

wrong: The `catch` block
wrong.vi: Khối `catch`
because: `try` guards the call of `setTimeout`, which succeeds. It has ended
  long before `fail` runs.
because.vi: `try` chỉ bảo vệ lời gọi `setTimeout`, và lời gọi đó thành công. Nó
  kết thúc từ lâu trước khi `fail` chạy.

right: The listener
right.vi: Listener

wrong: Nobody: the error is dropped
wrong.vi: Không ai cả: lỗi bị bỏ qua
because: Node never drops an error that a timer’s callback throws. With no
  listener, the process would crash.
because.vi: Node không bỏ qua lỗi do callback của timer ném ra. Nếu không có
  listener, process sẽ crash.

explanation: The `uncaughtException` listener. A `catch` guards only what is
  on the stack above it, and this one is gone 50 ms before `fail` runs. The
  loop calls `fail` on an empty stack, so without the listener the process
  would crash.
explanation.vi: Listener `uncaughtException`. `catch` chỉ bảo vệ những gì nằm
  phía trên nó trong call stack, mà khối này đã kết thúc 50 ms trước khi
  `fail` chạy. Event loop gọi `fail` trên stack rỗng, nên nếu không có
  listener thì process sẽ crash.

stop: queues setTimeout(
look: timers
caption: Inside the `try`, `fail` is only handed to a timer. Nothing has been
  thrown.
caption.vi: Bên trong `try`, `fail` mới chỉ được giao cho timer. Chưa có lỗi
  nào được ném ra.

stop: prints try ends
look: code
caption: The `try` ends here, with no error. From now on its `catch` guards
  nothing.
caption.vi: `try` kết thúc ở đây mà không có lỗi. Từ giờ `catch` của nó không
  bảo vệ gì nữa.

stop: starts setTimeout(
look: stack
caption: `fail` is alone on the stack. There is no script under it, and so no
  `catch`.
caption.vi: `fail` nằm một mình trên stack. Bên dưới không có script, nên cũng
  không có `catch`.

stop: prints uncaught
look: console
caption: The error left the stack uncaught, so Node gives it to the listener.
caption.vi: Lỗi rời stack mà không ai bắt, nên Node chuyển nó cho listener.

try: Wait for the timer with `await`, and then call `fail`.
try.vi: Dùng `await` để chờ timer, rồi mới gọi `fail`.
replace: setTimeout(fail, 50);
with: await new Promise((r) => setTimeout(r, 50));
  fail();
try-module: esm
notice: Now it is caught. `await` parks the code together with its `try`, and
  brings both back.
notice.vi: Giờ lỗi đã bị bắt. `await` tạm cất đoạn code cùng với `try` của nó,
  rồi đưa cả hai trở lại.
*/
