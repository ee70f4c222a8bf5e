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

question: `sync` is called every 200 ms and takes 300 ms. Does the second run
  wait for the first?
question.vi: Cứ 200 ms `sync` lại được gọi, mà mỗi lần chạy mất 300 ms. Lần
  thứ hai có chờ lần thứ nhất không?

explanation: No, they overlap. To the interval, `sync` is over when it reaches
  `await` and returns a promise, which nobody looks at. If the job is always
  slower than the interval, several runs are always under way at once.
explanation.vi: Không, chúng chồng lên nhau. Với interval, `sync` coi như xong
  ngay khi gặp `await` và trả về một promise mà chẳng ai để ý. Nếu công việc
  luôn chậm hơn chu kỳ thì các lần chạy sẽ luôn gối lên nhau.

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
