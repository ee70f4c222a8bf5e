setImmediate(function a() {
  console.log('A');
  setImmediate(function c() {
    console.log('C');
  });
});

setImmediate(function b() {
  console.log('B');
});

/* lesson
format: 1
chapter: The phases
chapter.vi: Các phase
title: An immediate inside an immediate
title.vi: Immediate lồng trong immediate
keywords: setImmediate vs nextTick, check phase, check queue, nested
  setImmediate, batch
keywords.vi: vòng sau, lồng nhau, phase check

question: `c` is set while the check phase is running. In which iteration of
  the loop does each callback run?
question.vi: `c` được đặt khi phase check đang chạy. Mỗi callback chạy ở vòng
  thứ mấy của event loop?

wrong: All three in the first
wrong.vi: Cả ba ở vòng đầu
because: That is how the two short queues work. Check leaves newcomers for the
  next iteration.
because.vi: Đó là cách của hai hàng đợi ngắn. Check để những cái vào sau lại
  cho vòng kế tiếp.

wrong: `a` in the first, `b` in the second, `c` in the third
wrong.vi: `a` ở vòng đầu, `b` ở vòng hai, `c` ở vòng ba
because: Check does not stop after one callback. It runs all that were waiting
  when it began.
because.vi: Check không dừng sau một callback. Nó chạy hết những cái đã chờ sẵn
  lúc phase bắt đầu.

right: `a` and `b` in the first, `c` in the second
right.vi: `a` và `b` ở vòng đầu, `c` ở vòng hai

wrong: `a` and `c` in the first, `b` in the second
wrong.vi: `a` và `c` ở vòng đầu, `b` ở vòng hai
because: An immediate does not run immediately. `c` joins the queue behind `b`.
because.vi: Immediate không chạy ngay lập tức. `c` vào hàng sau `b`.

explanation: `a` and `b` run in the first iteration, `c` in the second. Check
  takes the immediates that are waiting when it begins, and leaves newcomers
  for next time. That is why immediates, however many follow one another,
  never shut out timers or I/O.
explanation.vi: `a` và `b` chạy ở vòng đầu, `c` ở vòng thứ hai. Check chỉ lấy
  những immediate đã chờ sẵn lúc phase bắt đầu, cái nào vào sau thì để vòng
  tới. Nhờ vậy dù immediate nối nhau bao lâu, timer và I/O vẫn có lượt.

stop: enters check
look: check
caption: Check begins by taking the immediates that are waiting now, `a` and
  `b`, as its batch.
caption.vi: Check bắt đầu bằng việc lấy các immediate đang chờ, `a` và `b`, làm
  loạt cần chạy.

stop: queues setImmediate(function c
look: check
caption: `c` is too late for this batch. It has to wait until check comes round
  again.
caption.vi: `c` đã lỡ loạt này. Nó phải chờ tới khi check quay lại.

stop: 2nd enters poll
look: loop
caption: After `b` the loop goes round, so any timer or I/O that is ready gets
  a turn before `c`.
caption.vi: Sau `b`, event loop quay tiếp, nên timer hay I/O nào đã sẵn sàng
  đều có lượt trước `c`.

stop: starts setImmediate(function c
look: check
caption: `c` runs in the check phase of the second iteration.
caption.vi: `c` chạy ở phase check của vòng thứ hai.

try: Queue `c` with `process.nextTick` instead.
try.vi: Xếp `c` vào hàng bằng `process.nextTick`.
replace: setImmediate(function c
with: process.nextTick(function c
notice: `C` jumps ahead of `B`. The names mislead: nextTick is the immediate
  one, and a nested immediate waits for the next turn.
notice.vi: `C` vượt lên trước `B`. Tên gọi dễ gây nhầm: nextTick mới là cái
  chạy ngay, còn immediate lồng nhau phải chờ vòng sau.
*/
