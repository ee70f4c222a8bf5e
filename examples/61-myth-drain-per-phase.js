setImmediate(function a() {
  console.log('A');
  Promise.resolve().then(function after() {
    console.log('then');
  });
});

setImmediate(function b() {
  console.log('B');
});

/* lesson
format: 1
chapter: Myths
chapter.vi: Những lầm tưởng
title: Myth: “Microtasks run between phases”
title.vi: Lầm tưởng: “Microtask chạy giữa các phase”
keywords: drain, microtask checkpoint, Node 11, after each callback
keywords.vi: xả microtask, sau mỗi callback, giữa các giai đoạn

question: Many diagrams put the microtasks between one phase and the next. `a`
  and `b` run in the same check phase. In which order do the three lines print?
question.vi: Nhiều sơ đồ vẽ microtask nằm giữa phase này và phase kế tiếp. `a`
  và `b` chạy trong cùng một phase check. Ba dòng được in ra theo thứ tự nào?
ask: order

explanation: `then` comes between `A` and `B`. Node empties the nextTick and
  microtask queues after every single callback, in the middle of a phase too.
  It has done so since Node 11.
explanation.vi: `then` nằm giữa `A` và `B`. Node chạy hết hàng đợi nextTick và
  microtask sau từng callback một, kể cả khi phase đang chạy dở. Điều này đúng
  từ Node 11.

stop: enters check
look: check
caption: `a` and `b` are one batch, so no phase ends between them.
caption.vi: `a` và `b` thuộc cùng một loạt, nên giữa chúng không có phase nào
  kết thúc.

stop: finishes setImmediate(function a
look: microtasks
caption: `a` has left a microtask behind. If the diagrams were right, it would
  wait for `b`.
caption.vi: `a` để lại một microtask. Nếu các sơ đồ đúng, nó sẽ phải chờ `b`.

stop: starts Promise.resolve()
look: check
caption: It runs now, with `b` still waiting: the short queues are emptied
  after each callback.
caption.vi: Nó chạy ngay, khi `b` vẫn đang chờ: các hàng đợi ngắn được chạy hết
  sau từng callback.

try: See where the diagrams came from: run it on Node 10.
try.vi: Xem các sơ đồ ấy từ đâu ra: chạy trên Node 10.
try-runtime: node10
notice: Here `then` does wait for `B`. Yet even Node 10 emptied the queues
  after each I/O callback and each list of timers.
notice.vi: Ở đây `then` đúng là phải chờ `B`. Nhưng ngay cả Node 10 cũng chạy
  hết hai hàng đợi sau mỗi callback I/O và mỗi danh sách timer.
*/
