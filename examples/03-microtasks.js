setTimeout(() => console.log('timeout'), 0);

queueMicrotask(function first() {
  console.log('microtask 1');
});

Promise.resolve().then(function second() {
  console.log('microtask 2');
});

console.log('script ends');

/* lesson
format: 1
chapter: First steps
chapter.vi: Những bước đầu
title: Tasks and microtasks
title.vi: Task và microtask

question: Three callbacks are queued, and none has anything to wait for. In
  what order do they run?
question.vi: Ba callback được xếp hàng, và không cái nào phải chờ gì cả. Chúng
  chạy theo thứ tự nào?

explanation: A timer’s callback is a task: the loop has to come round to it.
  `then` and `queueMicrotask` share the microtask queue, which is emptied,
  oldest first, as soon as the stack is clear. So both microtasks run before
  the timer that was set ahead of them.
explanation.vi: Callback của timer là một task: phải đợi event loop quay tới.
  `then` và `queueMicrotask` dùng chung hàng đợi microtask, vốn được chạy hết
  theo thứ tự vào ngay khi call stack rỗng. Nên cả hai microtask đều chạy
  trước timer, dù timer được đặt trước.

try: Let the first microtask queue a third. Does that one run before the timer
  too?
try.vi: Cho microtask đầu tiên xếp thêm microtask thứ ba. Nó có chạy trước
  timer không?
replace: console.log('microtask 1');
with: console.log('microtask 1');
  queueMicrotask(() => console.log('third'));
notice: It does, behind `microtask 2`. The queue runs until it is empty,
  newcomers included.
notice.vi: Có, và đứng sau `microtask 2`. Hàng đợi chạy cho đến khi rỗng, tính
  cả những microtask mới vào.
*/
