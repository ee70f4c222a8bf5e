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
keywords: monitorEventLoopDelay, event loop lag, latency, p99, histogram,
  metric, monitoring, event loop utilization, ELU
keywords.vi: giám sát, đo lường, độ trễ event loop
axis: time

question: Node has a monitor of event-loop delay: how long the loop is kept
  from turning. `report` runs on time, after `work` has ended, and asks if the
  worst delay was over 250 ms. What does it print?
question.vi: Node có bộ đo độ trễ event loop, tức loop bị giữ không quay được
  trong bao lâu. `report` chạy đúng giờ, khi `work` đã xong, và hỏi độ trễ tệ
  nhất có quá 250 ms không. Nó in ra gì?

right: `true`: the monitor’s own timer ran late
right.vi: `true`: timer của chính bộ đo bị trễ

wrong: `true`: the monitor times every callback
wrong.vi: `true`: bộ đo bấm giờ từng callback
because: The monitor knows nothing of your callbacks. It only sees the gaps
  between runs of its own timer.
because.vi: Bộ đo không biết gì về callback của bạn. Nó chỉ thấy khoảng cách
  giữa các lần timer của nó chạy.

wrong: `false`: the loop is free again by then
wrong.vi: `false`: lúc đó event loop đã rảnh lại
because: `max` is the worst delay since `enable`, not the delay at this moment.
because.vi: `max` là độ trễ tệ nhất kể từ lúc `enable`, không phải độ trễ hiện
  tại.

wrong: `false`: the monitor was blocked too, and saw nothing
wrong.vi: `false`: bộ đo cũng bị chặn nên không thấy gì
because: Being blocked is just what it measures: afterwards it sees how long it
  was kept waiting.
because.vi: Bị chặn chính là thứ nó đo: sau đó nó thấy mình đã phải chờ bao
  lâu.

explanation: `blocked: true`. The monitor keeps a 100 ms timer of its own and
  records the gaps between its runs, in nanoseconds. While `work` held the
  thread that timer could not run, so one gap is about 350 ms. In production,
  watch the worst gaps: an average hides them.
explanation.vi: `blocked: true`. Bộ đo có một timer 100 ms riêng và ghi lại
  khoảng cách giữa các lần chạy, tính bằng nano giây. Khi `work` chiếm thread,
  timer không chạy được, nên có một khoảng chừng 350 ms. Trên production, hãy
  theo dõi các giá trị tệ nhất: số trung bình sẽ che mất chúng.

stop: queues delay.enable()
look: timers
caption: The monitor is only a timer that repeats every 100 ms and notes when
  it really ran.
caption.vi: Bộ đo chỉ là một timer lặp lại mỗi 100 ms và ghi lại lúc nó thật sự
  được chạy.

stop: repeats
look: timers
caption: `work` has held the thread for 300 ms. The monitor’s timer fell due at
  200 ms, and waits like any other.
caption.vi: `work` đã giữ thread suốt 300 ms. Timer của bộ đo đến hạn lúc 200
  ms, và phải chờ như mọi timer khác.

stop: 2nd starts delay.enable()
look: timeline
caption: It runs at last, about 350 ms after its last run instead of 100, and
  records that gap.
caption.vi: Cuối cùng nó cũng chạy, cách lần trước khoảng 350 ms thay vì 100,
  và ghi lại khoảng đó.

stop: prints blocked
look: console
caption: The block is over, but the worst gap is still on record.
caption.vi: Event loop đã hết bị chặn, nhưng khoảng tệ nhất vẫn còn được lưu.

try: Spend the 300 ms waiting instead of working.
try.vi: Dành 300 ms đó để chờ thay vì để tính toán.
replace: while (Date.now() < end) {}
with: setTimeout(() => {}, end - Date.now());
notice: The monitor sees nothing. It measures a blocked thread, not a slow
  answer.
notice.vi: Bộ đo không thấy gì cả. Nó đo việc thread bị chặn, chứ không đo
  việc trả lời chậm.
*/
