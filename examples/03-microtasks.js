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
keywords: macrotask, macro task, micro task, job queue, microtask checkpoint,
  queueMicrotask, MutationObserver, FIFO, priority, V8
keywords.vi: tác vụ, hàng đợi microtask, ưu tiên, vào trước ra trước
view: simple

question: `setTimeout`, `queueMicrotask` and `then` all say “call this later”.
  `then` belongs to a promise, an object that stands for a result; this one has
  its result already. In which order do the four lines print?
question.vi: `setTimeout`, `queueMicrotask` và `then` đều có nghĩa “hãy gọi hàm
  này sau”. `then` thuộc về promise, một object đại diện cho kết quả; promise
  này đã có sẵn kết quả. Bốn dòng được in theo thứ tự nào?
ask: order

explanation: There are two kinds of “later”. A timer’s callback is a macrotask,
  or task for short. `queueMicrotask` and `then` make microtasks, which have a
  queue of their own.

  Whenever the stack is empty, all the microtasks run, oldest first, before the
  next macrotask.
explanation.vi: Có hai kiểu “để sau”. Callback của timer là một macrotask, gọi
  tắt là task. `queueMicrotask` và `then` tạo ra microtask, có hàng đợi riêng.

  Hễ call stack rỗng là mọi microtask được chạy, cái vào trước chạy trước, rồi
  mới tới macrotask kế tiếp.

stop: queues setTimeout(
look: outside
caption: The timer is set first. When its time comes, its callback will be a
  macrotask.
caption.vi: Timer được đặt trước tiên. Khi đến giờ, callback của nó sẽ là một
  macrotask.

stop: queues queueMicrotask(
look: microtasks
caption: `first` goes to another queue. It is a microtask: a small job to do as
  soon as the running code ends.
caption.vi: `first` vào một hàng đợi khác. Nó là microtask: một việc nhỏ cần
  làm ngay khi code đang chạy kết thúc.

stop: queues Promise.resolve()
look: microtasks
caption: `then` means “call this when the promise has its result”. It has one
  already, so `second` lines up behind `first`.
caption.vi: `then` nghĩa là “gọi hàm này khi promise có kết quả”. Kết quả đã có
  sẵn, nên `second` xếp hàng ngay sau `first`.

stop: starts queueMicrotask(
look: macrotasks
caption: The script has ended. The timer’s callback is ready too, but it has to
  wait: microtasks go first.
caption.vi: Script đã xong. Callback của timer cũng đã sẵn sàng nhưng phải chờ:
  microtask được chạy trước.

stop: starts setTimeout(
look: microtasks
caption: Only now that the microtask queue is empty does the event loop take a
  macrotask.
caption.vi: Đến khi hàng đợi microtask đã rỗng, event loop mới lấy một
  macrotask ra chạy.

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
