const perf = require('node:perf_hooks');
const delay = perf.monitorEventLoopDelay({
  resolution: 100,
});
delay.enable();

setTimeout(function work() {
  const end = Date.now() + 300;
  while (Date.now() < end) {}
}, 150);

setTimeout(function report() {
  console.log('blocked:', delay.max > 250e6);
}, 500);

/* lesson
format: 1
chapter: Blocking the loop
chapter.vi: Chặn event loop
title: Measuring event-loop delay
title.vi: Đo độ trễ của event loop

axis: time
question: `report` itself runs on time, after `work` has ended. Can the
  monitor tell that anything went wrong?
question.vi: Bản thân `report` chạy đúng giờ, khi `work` đã xong. Bộ đo có
  biết là đã có chuyện không?

explanation: Yes. The monitor keeps a 100 ms timer of its own and records the
  gaps between its runs, in nanoseconds. While `work` held the thread that
  timer could not run, so one gap is about 350 ms. In production, watch the
  worst gaps: an average hides them.
explanation.vi: Có. Bộ đo có một timer 100 ms riêng và ghi lại khoảng cách
  giữa các lần chạy, tính bằng nano giây. Khi `work` chiếm thread, timer không
  chạy được, nên có một khoảng chừng 350 ms. Trên production, hãy theo dõi các
  giá trị tệ nhất: số trung bình sẽ che mất chúng.

try: Spend the 300 ms waiting instead of working.
try.vi: Dành 300 ms đó để chờ thay vì để tính toán.
replace: while (Date.now() < end) {}
with: setTimeout(() => {}, end - Date.now());
notice: The monitor sees nothing. It measures a blocked thread, not a slow
  answer.
notice.vi: Bộ đo không thấy gì cả. Nó đo việc thread bị chặn, chứ không đo
  việc trả lời chậm.
*/
