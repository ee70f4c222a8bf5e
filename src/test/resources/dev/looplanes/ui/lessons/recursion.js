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

question: `dive` calls itself 50,000 times. Does it reach the bottom?
question.vi: `dive` tự gọi chính nó 50.000 lần. Nó có xuống tới đáy không?

explanation: No. Each call stays on the stack until the one inside it returns,
  and the stack has room for only about ten thousand. The call that does not
  fit throws a `RangeError`, which at least ends the recursion and frees the
  loop.
explanation.vi: Không. Mỗi lời gọi nằm lại trên call stack cho tới khi lời gọi
  bên trong return, mà stack chỉ chứa được cỡ mười nghìn lời gọi. Lời gọi nào
  không còn chỗ sẽ ném `RangeError`, nhờ đó ít ra đệ quy cũng dừng và event
  loop được đi tiếp.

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
