function dive(depth) {
  if (depth < 50000) dive(depth + 1);
  else console.log('reached the bottom');
}

setTimeout(() => console.log('timeout'), 0);

queueMicrotask(function start() {
  try {
    dive(0);
  } catch (error) {
    console.log(error.name);
  }
});

/* lesson
format: 1
chapter: Blocking the loop
chapter.vi: Chặn event loop
title: Recursion and the stack
title.vi: Đệ quy và call stack
keywords: stack overflow, maximum call stack size exceeded, recursive
keywords.vi: tràn stack, tràn ngăn xếp

question: Recursion is a function calling itself: `dive` means to go 50,000
  calls deep. If an error is thrown inside `try`, `catch` prints its name. What
  is printed?
question.vi: Đệ quy là hàm tự gọi chính nó: `dive` định xuống sâu 50.000 lời
  gọi. Nếu có lỗi ném ra trong `try`, `catch` sẽ in tên lỗi. Chương trình in ra
  gì?

wrong: `reached the bottom`, then `timeout`
wrong.vi: `reached the bottom`, rồi `timeout`
because: Every call that has not returned takes room on the stack, and there is
  not room for 50,000.
because.vi: Lời gọi nào chưa return cũng chiếm chỗ trên stack, mà stack không
  đủ chỗ cho 50.000 lời gọi.

wrong: `timeout`, then `reached the bottom`
wrong.vi: `timeout`, rồi `reached the bottom`
because: A timer cannot get in between two calls: the stack is never empty
  while `dive` runs.
because.vi: Timer không thể chen vào giữa hai lời gọi: stack không hề rỗng khi
  `dive` đang chạy.

right: `RangeError`, then `timeout`
right.vi: `RangeError`, rồi `timeout`

wrong: Nothing: the process crashes
wrong.vi: Không gì cả: process bị sập
because: A full stack throws an ordinary error, which `catch` can catch.
because.vi: Stack đầy chỉ ném ra một lỗi bình thường, và `catch` bắt được nó.

explanation: It never reaches the bottom. Each call stays on the stack until
  the one inside it returns, and the stack has room for only about ten
  thousand. The call that does not fit throws a `RangeError`, which at least
  ends the recursion and frees the loop.
explanation.vi: Nó không xuống được tới đáy. Mỗi lời gọi nằm lại trên call
  stack cho tới khi lời gọi bên trong return, mà stack chỉ chứa được cỡ mười
  nghìn lời gọi. Lời gọi nào không còn chỗ sẽ ném `RangeError`, nhờ đó ít ra đệ
  quy cũng dừng và event loop được đi tiếp.

stop: reaches dive(0)
look: stack
caption: The first call of `dive` goes on the stack. It cannot leave until the
  call inside it has returned.
caption.vi: Lời gọi `dive` đầu tiên lên stack. Nó không thể rời đi khi lời gọi
  bên trong chưa return.

stop: 4th reaches if (depth
look: stack
caption: No call has returned, so the stack only grows. The timer has no way
  in.
caption.vi: Chưa lời gọi nào return nên stack chỉ cao thêm. Timer không có cách
  nào chen vào.

stop: prints RangeError
look: console
caption: At about ten thousand calls the stack was full: a stack overflow. The
  error took every `dive` off it, down to the `catch`.
caption.vi: Tới khoảng mười nghìn lời gọi thì stack đầy: tràn stack. Lỗi đã gỡ
  mọi `dive` khỏi stack, cho tới chỗ `catch`.

stop: starts setTimeout(
look: timers
caption: With the stack empty again, the loop starts and runs the timer.
caption.vi: Stack đã rỗng trở lại, event loop khởi động và chạy timer.

try: Make each call through the microtask queue.
try.vi: Cho mỗi lời gọi đi qua hàng đợi microtask.
replace: if (depth < 50000) dive(depth + 1);
with: const deeper = () => dive(depth + 1);
  if (depth < 50000) queueMicrotask(deeper);
notice: It reaches the bottom, since each call starts on an empty stack. The
  price: an endless recursion of this kind hangs with no error.
notice.vi: Nó xuống tới đáy, vì lần gọi nào cũng bắt đầu trên stack rỗng. Cái
  giá là đệ quy vô hạn kiểu này sẽ treo mà không báo lỗi.
*/
