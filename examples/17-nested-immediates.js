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

question: `c` is set while the check phase is running. In which iteration of
  the loop does each callback run?
question.vi: `c` được đặt khi phase check đang chạy. Mỗi callback chạy ở vòng
  thứ mấy của event loop?

explanation: `a` and `b` run in the first iteration, `c` in the second. Check
  takes the immediates that are waiting when it begins, and leaves newcomers
  for next time. That is why immediates, however many follow one another,
  never shut out timers or I/O.
explanation.vi: `a` và `b` chạy ở vòng đầu, `c` ở vòng thứ hai. Check chỉ lấy
  những immediate đã chờ sẵn lúc phase bắt đầu, cái nào vào sau thì để vòng
  tới. Nhờ vậy dù immediate nối nhau bao lâu, timer và I/O vẫn có lượt.

try: Queue `c` with `process.nextTick` instead.
try.vi: Xếp `c` vào hàng bằng `process.nextTick`.
replace: setImmediate(function c
with: process.nextTick(function c
notice: `C` jumps ahead of `B`. The names mislead: nextTick is the immediate
  one, and a nested immediate waits for the next turn.
notice.vi: `C` vượt lên trước `B`. Tên gọi dễ gây nhầm: nextTick mới là cái
  chạy ngay, còn immediate lồng nhau phải chờ vòng sau.
*/
