const timers = require('node:timers/promises');
let count = 0;

async function sync() {
  const n = ++count;
  if (n === 2) clearInterval(timer);
  console.log('start', n);
  await timers.setTimeout(300);
  console.log('end', n);
}

const timer = setInterval(sync, 200);

/* lesson
format: 1
chapter: Timers
chapter.vi: Timer
title: An interval with a slow job
title.vi: Interval với công việc chậm
keywords: setInterval, overlapping runs, recursive setTimeout, polling, cron
keywords.vi: chồng lượt, job định kỳ, lặp lại

question: `setInterval` sets an interval: a timer that repeats until it is
  cleared. It calls `sync` every 200 ms, and `sync` takes 300 ms. In which
  order do the four lines print?
question.vi: `setInterval` đặt một interval: timer lặp lại cho tới khi bị hủy.
  Cứ 200 ms nó gọi `sync`, mà `sync` chạy mất 300 ms. Bốn dòng được in ra theo
  thứ tự nào?
ask: order

explanation: The runs overlap: `start 2` comes before `end 1`. To the interval,
  `sync` is over when it reaches `await` and returns a promise, which nobody
  looks at. If the job is always slower than the interval, several runs are
  always under way at once.
explanation.vi: Hai lần chạy chồng lên nhau: `start 2` đứng trước `end 1`. Với
  interval, `sync` coi như xong ngay khi gặp `await` và trả về một promise mà
  chẳng ai để ý. Nếu công việc luôn chậm hơn chu kỳ thì các lần chạy sẽ luôn
  gối lên nhau.

stop: prints start 1
look: stack
caption: At 200 ms the interval calls `sync` for the first time.
caption.vi: Lúc 200 ms, interval gọi `sync` lần đầu.

stop: 2nd queues setInterval(
look: timers
caption: `sync` has only paused at its `await`, but to the interval it has
  returned. The next run is set, and is due before this one ends.
caption.vi: `sync` mới chỉ tạm dừng ở `await`, nhưng với interval thì nó đã
  return. Lần kế tiếp được hẹn, và đến hạn trước khi lần này xong.

stop: prints start 2
look: promises
caption: At 400 ms the second run starts, while the first is still parked.
caption.vi: Lúc 400 ms lần thứ hai bắt đầu, trong khi lần thứ nhất còn đang tạm
  dừng.

stop: prints end 1
look: console
caption: The first run ends at 500 ms. For 100 ms, both were under way.
caption.vi: Lần thứ nhất xong lúc 500 ms. Suốt 100 ms, cả hai cùng dở dang.

try: Use a timeout, and set the next one when the job has ended.
try.vi: Dùng timeout, và chỉ hẹn lần kế tiếp khi công việc đã xong.
replace: if (n === 2) clearInterval(timer);
with:
replace: console.log('end', n);
with: console.log('end', n);
  if (n < 2) setTimeout(sync, 200);
replace: const timer = setInterval
with: setTimeout
notice: Each run ends before the next starts, however slow it is.
notice.vi: Lần chạy trước luôn xong rồi lần sau mới bắt đầu, dù nó chậm đến
  đâu.
*/
