let isOpen = false;

function connect() {
  isOpen = true;
}
function query() {
  console.log(isOpen ? 'sent' : 'not open');
}

async function main() {
  await Promise.resolve('settings');
  process.nextTick(connect);
  queueMicrotask(query);
}
main();

/* lesson
format: 1
chapter: Myths
chapter.vi: Những lầm tưởng
title: Fix it: code that trusts a myth
title.vi: Sửa lỗi: code tin vào lầm tưởng
keywords: exercise, nextTick priority, microtask order
keywords.vi: bài tập, sửa code, độ ưu tiên nextTick

question: The author had read that nextTick always goes first, and the query
  finds the connection closed. Make the program print `sent`. The settings must
  still be awaited first.
question.vi: Tác giả từng đọc rằng nextTick luôn chạy trước, và truy vấn gặp
  lúc kết nối chưa mở. Hãy sửa để chương trình in `sent`. Vẫn phải await phần
  cấu hình trước.
goal: prints sent
keep: let isOpen = false
keep: console.log(isOpen ? 'sent' : 'not open')
keep: await Promise.resolve('settings')
keep: function connect() { … isOpen = true

explanation: Code after an `await` is a microtask, and Node empties that queue
  before it looks at nextTicks again. Which queue goes first depends on where
  you stand. Within one queue the order never changes, and a plain call is
  surer still.
explanation.vi: Code sau `await` là một microtask, và Node chạy hết hàng đợi đó
  rồi mới xem lại nextTick. Hàng đợi nào đi trước còn tùy bạn đang đứng ở đâu.
  Trong cùng một hàng đợi thì thứ tự không bao giờ đổi, và gọi hàm trực tiếp
  còn chắc hơn.

stop: queues queueMicrotask(
look: microtasks
caption: Both are queued from the rest of `main`, which is itself a microtask:
  that queue is being emptied.
caption.vi: Cả hai được xếp hàng từ phần còn lại của `main`, vốn là một
  microtask: hàng đợi đó đang được chạy.

stop: prints not open
look: next-tick
caption: Node finishes the queue that it has begun, so `query` runs while
  `connect` still waits here.
caption.vi: Node chạy cho hết hàng đợi đang dở, nên `query` chạy trong khi
  `connect` vẫn chờ ở đây.

try: Do not let the order hang on which of two queues goes first.
try.vi: Đừng để thứ tự phụ thuộc vào việc hàng đợi nào đi trước.
replace: queueMicrotask(query);
with: process.nextTick(query);
notice: In one queue they run as they were written, wherever `main` is called
  from.
notice.vi: Trong cùng một hàng đợi, chúng chạy theo thứ tự được viết, dù `main`
  được gọi từ đâu.
*/
