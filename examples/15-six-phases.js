const fs = require('node:fs');
const { port1 } = new MessageChannel();
port1.on('close', () => console.log('close'));

fs.stat('.', function onStat() {
  setTimeout(() => console.log('timeout'), 0);
  port1.close();
  setImmediate(() => console.log('immediate'));
  console.log('I/O');
});

/* lesson
format: 1
chapter: The phases
chapter.vi: Các phase
title: Once round the loop
title.vi: Một vòng event loop
keywords: six phases, 6 phases, libuv, uv_run, macrotask, pending callbacks,
  close callbacks, iteration, MessageChannel
keywords.vi: sáu phase, 6 giai đoạn, vòng lặp, chu kỳ

question: An I/O callback sets a timer, closes a port (one end of a channel for
  messages) and sets an immediate. `on` adds a listener: a callback for an
  event, here `close`. In which order do the four lines print?
question.vi: Một callback I/O đặt timer, đóng một port (một đầu của kênh gửi
  message) rồi đặt immediate. `on` gắn một listener, tức callback cho một sự
  kiện, ở đây là `close`. Bốn dòng được in ra theo thứ tự nào?
ask: order

explanation: In the order of the phases, not of the code. Node’s loop comes
  from a library, libuv, and has six: timers, pending, idle and prepare, poll,
  check, close. Once round is an iteration.

  `onStat` runs in poll, so next come check with the immediate, close with the
  port, and only then timers.
explanation.vi: Theo thứ tự các phase, không theo code. Event loop của Node do
  thư viện libuv cung cấp, có sáu phase: timers, pending, idle và prepare,
  poll, check, close. Đi hết một lượt là một vòng (iteration).

  `onStat` chạy trong poll, nên tiếp theo là check, close, rồi mới tới timers.

stop: starts fs.stat(
look: poll
caption: `onStat` runs in poll. The loop has passed pending and idle/prepare,
  which do Node’s own chores and seldom hold your code.
caption.vi: `onStat` chạy trong poll. Loop đã qua pending và idle/prepare, nơi
  Node làm việc nội bộ và hiếm khi có code của bạn.

stop: prints I/O
look: loop
caption: Three macrotasks wait, each in a different phase. The loop only goes
  forward, so the nearest phase wins.
caption.vi: Ba macrotask đang chờ, mỗi cái ở một phase. Event loop chỉ đi tới,
  nên phase gần nhất sẽ thắng.

stop: starts setImmediate(
look: check
caption: Check follows poll, so the immediate, which was set last, runs first.
caption.vi: Check nằm ngay sau poll, nên immediate dù được đặt sau cùng lại
  chạy đầu tiên.

stop: starts port1.close()
look: close
caption: Next is the close phase, which reports things that have finished
  closing, such as this port.
caption.vi: Tiếp theo là phase close, nơi báo những thứ đã đóng xong, như port
  này.

stop: starts setTimeout(
look: timers
caption: The timer was set first, but from poll its phase is the farthest of
  the three.
caption.vi: Timer được đặt đầu tiên, nhưng tính từ poll thì phase của nó xa
  nhất trong ba phase.

try: Add a microtask. Which phase does it wait for?
try.vi: Thêm một microtask. Nó phải chờ phase nào?
replace: console.log('I/O');
with: queueMicrotask(() => console.log('micro'));
  console.log('I/O');
notice: None. It runs straight after `onStat`, while the loop is still in
  poll. The two short queues are not phases.
notice.vi: Không phase nào cả. Nó chạy ngay sau `onStat`, khi event loop vẫn
  đang ở poll. Hai hàng đợi ngắn không phải là phase.
*/
