setImmediate(function a() {
  console.log('A');
  setTimeout(() => console.log('timeout'), 0);
  const overdue = Date.now() + 5;
  while (Date.now() < overdue) {}
});

setImmediate(() => console.log('B'));
setImmediate(() => console.log('C'));

/* lesson
format: 1
chapter: Myths
chapter.vi: Những lầm tưởng
title: Myth: “One task for each turn of the loop”
title.vi: Lầm tưởng: “Mỗi vòng chỉ chạy một task”
keywords: one macrotask per tick, batch, Node vs browser
keywords.vi: mỗi vòng một macrotask, một tác vụ

question: If the loop took one task a turn, it would pass the timers between
  `A` and `B`, and find one overdue. In which order do the four lines print?
question.vi: Nếu mỗi vòng chỉ lấy một task, event loop sẽ đi qua timers giữa
  `A` và `B`, và gặp một timer quá hạn. Bốn dòng được in ra theo thứ tự nào?
ask: order

explanation: `timeout` is last. One task a turn is the browser’s rule. A phase
  in Node runs its whole batch, so all three immediates run in one iteration
  while the overdue timer waits.
explanation.vi: `timeout` đứng cuối. Mỗi vòng một task là quy tắc của trình
  duyệt. Trong Node, mỗi phase chạy hết cả loạt callback của nó, nên cả ba
  immediate chạy trong cùng một vòng, còn timer quá hạn vẫn phải chờ.

stop: enters check
look: check
caption: Three immediates are waiting, and check takes them all as one batch.
caption.vi: Ba immediate đang chờ, và check lấy cả ba làm một loạt.

stop: finishes setImmediate(function a
look: timers
caption: One task is done, and the timer is overdue. If the myth held, the loop
  would come here next.
caption.vi: Một task đã xong, và timer đã quá hạn. Nếu lầm tưởng kia đúng,
  event loop sẽ tới đây ngay.

stop: prints C
look: check
caption: Instead the loop has stayed in check, to run the rest of its batch.
caption.vi: Nhưng event loop vẫn ở lại check để chạy nốt loạt của nó.

stop: starts setTimeout(
look: timers
caption: The timer gets its turn only when the whole phase is over.
caption.vi: Timer chỉ tới lượt khi cả phase đã kết thúc.

try: Set `C` from inside `a`, so that it misses the batch.
try.vi: Đặt `C` từ bên trong `a` để nó lỡ mất loạt này.
replace: setImmediate(() => console.log('C'));
with:
replace: console.log('A');
with: console.log('A');
  setImmediate(() => console.log('C'));
notice: `C` waits for the next iteration, and the timer gets in ahead of it.
notice.vi: `C` phải chờ vòng sau, và timer chen được vào trước nó.
*/
