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

question: If the loop took one task a turn, it would pass the timers between
  `A` and `B`, and find one overdue. Where does `timeout` come?
question.vi: Nếu mỗi vòng chỉ lấy một task, event loop sẽ đi qua timers giữa
  `A` và `B`, và gặp một timer quá hạn. `timeout` đứng ở đâu?

explanation: Last. One task a turn is the browser’s rule. A phase in Node runs
  its whole batch, so all three immediates run in one iteration while the
  overdue timer waits.
explanation.vi: Cuối cùng. Mỗi vòng một task là quy tắc của trình duyệt. Trong
  Node, mỗi phase chạy hết cả loạt callback của nó, nên cả ba immediate chạy
  trong cùng một vòng, còn timer quá hạn vẫn phải chờ.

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
