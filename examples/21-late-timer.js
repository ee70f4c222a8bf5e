const start = Date.now();

setTimeout(function alarm() {
  const late = Date.now() - start >= 200;
  console.log(late ? 'late' : 'on time');
}, 50);

while (Date.now() - start < 200) {}
console.log('work done');

/* lesson
format: 1
chapter: Timers
chapter.vi: Timer
title: What a delay promises
title.vi: Độ trễ hứa hẹn điều gì
keywords: minimum delay, threshold, timer accuracy, drift, blocking, busy wait
keywords.vi: độ trễ tối thiểu, ngưỡng tối thiểu, hẹn giờ, timer trễ, bộ đếm
axis: time

question: The alarm is set for 50 ms. Then the script keeps busy for 200 ms,
  watching the clock with `Date.now()`. When does the alarm ring?
question.vi: Alarm được hẹn sau 50 ms. Sau đó script bận suốt 200 ms, liên tục
  xem đồng hồ bằng `Date.now()`. Khi nào alarm reo?

wrong: At 50 ms
wrong.vi: Lúc 50 ms
because: A timer cannot interrupt running code. Its callback needs an empty
  stack.
because.vi: Timer không thể chen ngang code đang chạy. Callback của nó cần
  stack rỗng.

right: At about 200 ms
right.vi: Khoảng 200 ms

wrong: At about 250 ms
wrong.vi: Khoảng 250 ms
because: The delay counts from the call of `setTimeout`, not from the end of
  the script.
because.vi: Độ trễ được tính từ lúc gọi `setTimeout`, không phải từ lúc script
  kết thúc.

wrong: Never: it has missed its time
wrong.vi: Không bao giờ: nó đã lỡ giờ
because: An overdue timer is not dropped. It runs at the loop’s next look at
  the timers.
because.vi: Timer quá hạn không bị bỏ. Nó chạy ở lần kế tiếp event loop xem các
  timer.

explanation: After 200 ms. A delay says when a timer becomes due, not when it
  runs. The loop can only notice a due timer between callbacks, so one slow
  callback blocks it, and makes every timer and all I/O late.
explanation.vi: Sau 200 ms. Độ trễ chỉ cho biết khi nào timer đến hạn, không
  phải khi nào nó chạy. Event loop chỉ nhận ra timer đến hạn vào giữa các
  callback, nên một callback chậm sẽ chặn nó, kéo mọi timer và I/O trễ theo.

stop: queues setTimeout(
look: timers
caption: The 50 ms start now. They say when `alarm` may run, not when it will.
caption.vi: 50 ms được tính từ lúc này. Nó cho biết khi nào `alarm` được phép
  chạy, không phải khi nào sẽ chạy.

stop: repeats
look: stack
caption: The script has held the stack for 200 ms. `alarm` fell due long ago,
  but the loop has had no chance to look.
caption.vi: Script đã giữ stack suốt 200 ms. `alarm` đến hạn từ lâu, nhưng
  event loop chưa có dịp nào để xem.

stop: starts setTimeout(
look: timeline
caption: `alarm` runs at the first chance, about 150 ms late.
caption.vi: `alarm` chạy ngay khi có cơ hội đầu tiên, trễ khoảng 150 ms.

try: Cut the work down to 10 ms.
try.vi: Rút công việc xuống còn 10 ms.
replace: start < 200
with: start < 10
notice: The script ends in good time, poll sleeps through what is left of the
  50 ms, and the alarm is on time.
notice.vi: Script xong sớm, poll ngủ nốt phần còn lại của 50 ms, và alarm reo
  đúng giờ.
*/
