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

question: `fail` is scheduled inside a `try`. Who gets its error?
question.vi: `fail` được hẹn giờ bên trong `try`. Ai sẽ nhận được lỗi của nó?

explanation: The `uncaughtException` listener. A `catch` guards only what is
  on the stack above it, and this one is gone 50 ms before `fail` runs. The
  loop calls `fail` on an empty stack, so without the listener the process
  would crash.
explanation.vi: Listener `uncaughtException`. `catch` chỉ bảo vệ những gì nằm
  phía trên nó trong call stack, mà khối này đã kết thúc 50 ms trước khi
  `fail` chạy. Event loop gọi `fail` trên stack rỗng, nên nếu không có
  listener thì process sẽ crash.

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
