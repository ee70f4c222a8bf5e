const fs = require('node:fs');
fs.stat('.', function onStat() {
  console.log('file found');
  setTimeout(() => console.log('timeout'), 100);
  setImmediate(() => console.log('immediate'));
});

async function greet() {
  await null;
  console.log('after await');
}

greet();
process.nextTick(() => console.log('tick'));
console.log('script ends');

/* lesson
format: 1
chapter: The phases
chapter.vi: Các phase
title: A tour of the lanes
title.vi: Dạo một vòng qua các làn
keywords: macrotask queue, event loop phases, event-driven, I/O queue,
  non-blocking I/O, fs.stat, interview puzzle
keywords.vi: giai đoạn, vòng lặp sự kiện, nhập xuất, câu đố phỏng vấn

question: `fs.stat` asks about a file: work with files or the network is I/O.
  `setImmediate` queues an immediate, a callback to run after the loop has
  looked for I/O. In which order do the six lines print?
question.vi: `fs.stat` hỏi thông tin một file: làm việc với file hay mạng gọi
  là I/O. `setImmediate` xếp một immediate, tức callback chạy sau khi loop xem
  qua I/O. Sáu dòng được in theo thứ tự nào?
ask: order

explanation: First the script, then nextTick, then microtasks. Only now does
  the loop turn. Node has no single macrotask queue: the loop visits several in
  turn, and each visit is a phase.
  - Poll brings the file’s answer.
  - Check runs the immediate.
  - Timers runs the timer once it is due.
explanation.vi: Script chạy trước, rồi nextTick, rồi microtask. Lúc này event
  loop mới quay. Node không chỉ có một hàng đợi macrotask: loop lần lượt ghé
  nhiều hàng, mỗi chặng là một phase.
  - Poll nhận kết quả về file.
  - Check chạy immediate.
  - Timers chạy timer khi đến hạn.

stop: queues fs.stat(
look: pool
caption: JavaScript does not wait for the disk. The job goes to the thread
  pool: helper threads that work in the background.
caption.vi: JavaScript không đứng chờ ổ đĩa. Việc này được giao cho thread
  pool: các thread phụ làm việc ở nền.

stop: prints script ends
look: loop
caption: Each queue is drawn as a lane. Three callbacks wait: in nextTick, in
  microtasks, and in poll, where the answers of I/O come.
caption.vi: Mỗi hàng đợi được vẽ thành một làn. Ba callback đang chờ: ở
  nextTick, ở microtask, và ở poll, nơi kết quả I/O trở về.

stop: prints after await
look: console
caption: The two short queues are emptied first: nextTick, then microtasks. The
  loop has not moved yet.
caption.vi: Hai hàng đợi ngắn được chạy hết trước: nextTick, rồi microtask.
  Event loop vẫn chưa quay.

stop: starts fs.stat(
look: poll
caption: Now the loop goes round its phases. A macrotask is any callback that a
  phase runs; poll runs those of I/O.
caption.vi: Giờ event loop đi qua các phase. Macrotask là bất kỳ callback nào
  do một phase chạy; poll chạy các callback I/O.

stop: starts setImmediate(
look: check
caption: Check is the phase straight after poll, and it runs the immediates.
caption.vi: Check là phase nằm ngay sau poll, và nó chạy các immediate.

stop: starts setTimeout(
look: timers
caption: The timer was set before the immediate, but the timers phase runs it
  only when its 100 ms are up.
caption.vi: Timer được đặt trước immediate, nhưng phase timers chỉ chạy nó khi
  đã đủ 100 ms.

try: Take the `await` out of `greet`. Which line moves?
try.vi: Bỏ `await` khỏi `greet`. Dòng nào sẽ đổi chỗ?
replace: await null;
with: // no await
notice: `after await` is now the first line. The word `async` alone puts
  nothing off: only `await` does.
notice.vi: `after await` giờ là dòng đầu tiên. Chỉ riêng từ khóa `async` thì
  không hoãn gì cả: phải có `await`.
*/
