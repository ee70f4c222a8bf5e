const again = {
  tick: process.nextTick,
  microtask: queueMicrotask,
  immediate: setImmediate,
}[process.argv[2] ?? 'tick'];
const end = Date.now() + 60;

function spin() {
  if (Date.now() < end) again(spin);
  else console.log('spinning ends');
}

setTimeout(() => console.log('timeout'), 10);
spin();

/* lesson
format: 1
chapter: Blocking the loop
chapter.vi: Chặn event loop
title: Three ways to call yourself again
title.vi: Ba cách tự gọi lại mình
keywords: starve, starvation, recursive nextTick, infinite microtasks, I/O
  starvation
keywords.vi: bỏ đói, đói tài nguyên, đệ quy nextTick, microtask vô tận
arguments: tick
axis: time

question: `spin` queues itself with nextTick for 60 ms, and the stack empties
  after every call. When does the 10 ms timer run?
question.vi: `spin` tự xếp mình vào hàng nextTick suốt 60 ms, và call stack
  rỗng sau mỗi lần gọi. Khi nào timer 10 ms được chạy?

wrong: At 10 ms, between two calls of `spin`
wrong.vi: Lúc 10 ms, giữa hai lần gọi `spin`
because: An empty stack is not enough. The loop moves only when both short
  queues are empty too.
because.vi: Stack rỗng thôi chưa đủ. Event loop chỉ đi tiếp khi cả hai hàng đợi
  ngắn cũng rỗng.

wrong: Never: the stack overflows first
wrong.vi: Không bao giờ: stack bị tràn trước
because: Each `spin` returns before the next one starts, so the stack does not
  grow.
because.vi: Mỗi `spin` đều return trước khi lần sau bắt đầu, nên stack không
  cao thêm.

right: After 60 ms, when `spin` stops
right.vi: Sau 60 ms, khi `spin` dừng

explanation: Only when the spinning ends. The loop cannot move on until both
  short queues are empty, and `spin` refills one each time. This is
  starvation: no timer and no I/O gets a turn. With the argument `microtask`
  it is just the same.
explanation.vi: Chỉ khi `spin` dừng hẳn. Event loop không thể đi tiếp khi hai
  hàng đợi ngắn chưa rỗng, mà `spin` thì cứ nạp thêm. Đó là starvation: không
  timer hay I/O nào có lượt. Với tham số `microtask` cũng y như vậy.

stop: queues again(spin)
look: next-tick
caption: `again` is `process.nextTick` here. `spin` does not call itself: it
  queues itself, and returns.
caption.vi: Ở đây `again` là `process.nextTick`. `spin` không tự gọi mình: nó
  tự xếp mình vào hàng rồi return.

stop: finishes again(spin)
look: next-tick
caption: The stack is empty, but the queue is not: each `spin` leaves another
  behind. So the loop cannot move.
caption.vi: Stack đã rỗng nhưng hàng đợi thì chưa: mỗi `spin` lại để lại một
  cái nữa. Vì vậy event loop không thể đi tiếp.

stop: repeats
look: timers
caption: Tens of thousands of calls later, the timer is long overdue, and the
  loop has not looked at it once.
caption.vi: Sau hàng chục nghìn lần gọi, timer đã quá hạn từ lâu mà event loop
  chưa ngó tới nó lần nào.

stop: starts setTimeout(
look: timeline
caption: `spin` has stopped refilling the queue. The starved timer runs at
  last, over 50 ms late.
caption.vi: `spin` đã thôi nạp thêm vào hàng. Timer bị bỏ đói cuối cùng cũng
  chạy, trễ hơn 50 ms.

try: Run it with the argument `immediate`.
try.vi: Chạy lại với tham số `immediate`.
try-arguments: immediate
notice: The timer is on time. Each immediate waits for the next iteration, so
  the loop passes the timers between any two calls.
notice.vi: Timer chạy đúng giờ. Mỗi immediate phải chờ vòng kế tiếp, nên giữa
  hai lần gọi event loop luôn đi qua phase timers.
*/
