const order = new Promise(function cook(done) {
  console.log('cooking');
  done('soup');
  console.log('cleaning up');
});

order.then(function eat(dish) {
  console.log('eating', dish);
});

console.log('script ends');

/* lesson
format: 1
chapter: Promises and await
chapter.vi: Promise và await
title: Inside new Promise
title.vi: Bên trong new Promise
keywords: executor, promise constructor, pending, fulfilled, settled,
  synchronous
keywords.vi: khởi tạo promise, trạng thái, đồng bộ, lời hứa

question: `new Promise` takes a function called the executor, here `cook`.
  Calling `done` resolves the promise: it gives it its result. In which order
  do the four lines print?
question.vi: `new Promise` nhận một hàm gọi là executor, ở đây là `cook`. Gọi
  `done` là resolve promise, tức trao kết quả cho nó. Bốn dòng được in ra theo
  thứ tự nào?
ask: order

explanation: The executor is called at once, and resolving does not end it.
  Only `eat` is put off: a `then` callback is always a microtask, even when the
  value is already there.

  A promise is pending until it settles: it is then fulfilled with a value, or
  rejected with an error.
explanation.vi: Executor được gọi ngay, và resolve không làm nó dừng lại. Chỉ
  có `eat` bị hoãn: callback của `then` luôn là microtask, kể cả khi giá trị đã
  có sẵn.

  Promise ở trạng thái pending cho tới khi có kết quả (settle): fulfilled với
  một giá trị, hoặc rejected với một lỗi.

stop: reaches new Promise(
look: stack
caption: `cook` is not queued anywhere. `new Promise` calls it at once, on top
  of the script.
caption.vi: `cook` không vào hàng đợi nào cả. `new Promise` gọi nó ngay, chồng
  lên trên script.

stop: reaches done('soup')
look: promises
caption: `done` fulfils the promise: it now holds `'soup'`. That is not a
  `return`, so `cook` goes on.
caption.vi: `done` làm promise fulfilled: giờ nó giữ giá trị `'soup'`. Đó không
  phải `return`, nên `cook` vẫn chạy tiếp.

stop: queues order.then(
look: microtasks
caption: The soup is ready, yet `then` does not call `eat`. It only ever queues
  it, as a microtask.
caption.vi: Món súp đã có, nhưng `then` không gọi `eat`. Lúc nào nó cũng chỉ
  xếp callback vào hàng đợi microtask.

stop: prints eating
look: console
caption: So `eat` runs last, once the script has left the stack.
caption.vi: Vì vậy `eat` chạy sau cùng, khi script đã rời stack.

try: Resolve the promise from a timer. When does `eat` join the queue?
try.vi: Cho một timer resolve promise. Khi nào `eat` mới vào hàng đợi?
replace: done('soup');
with: setTimeout(() => done('soup'), 100);
notice: The output is the same, but the microtask queue stays empty for 100
  ms. `then` queues nothing until the promise settles.
notice.vi: Kết quả không đổi, nhưng hàng đợi microtask trống suốt 100 ms.
  Promise chưa có kết quả thì `then` chưa xếp gì vào hàng.
*/
