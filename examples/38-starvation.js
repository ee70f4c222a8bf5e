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
arguments: tick

axis: time
question: `spin` queues itself with nextTick for 60 ms, and the stack empties
  after every call. When does the 10 ms timer run?
question.vi: `spin` tự xếp mình vào hàng nextTick suốt 60 ms, và call stack
  rỗng sau mỗi lần gọi. Khi nào timer 10 ms được chạy?

explanation: Only when the spinning ends. The loop cannot move on until both
  short queues are empty, and `spin` refills one each time. This is
  starvation: no timer and no I/O gets a turn. With the argument `microtask`
  it is just the same.
explanation.vi: Chỉ khi `spin` dừng hẳn. Event loop không thể đi tiếp khi hai
  hàng đợi ngắn chưa rỗng, mà `spin` thì cứ nạp thêm. Đó là starvation: không
  timer hay I/O nào có lượt. Với tham số `microtask` cũng y như vậy.

try: Run it with the argument `immediate`.
try.vi: Chạy lại với tham số `immediate`.
try-arguments: immediate
notice: The timer is on time. Each immediate waits for the next iteration, so
  the loop passes the timers between any two calls.
notice.vi: Timer chạy đúng giờ. Mỗi immediate phải chờ vòng kế tiếp, nên giữa
  hai lần gọi event loop luôn đi qua phase timers.
*/
