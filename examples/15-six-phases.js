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

question: From an I/O callback we set a timer, close a port and set an
  immediate. In what order do their callbacks run?
question.vi: Trong một callback I/O, ta đặt timer, đóng một port rồi đặt
  immediate. Ba callback đó chạy theo thứ tự nào?

explanation: In the order of the phases, not of the code. The loop goes round
  timers, pending, idle and prepare, poll, check and close. `onStat` runs in
  poll, so next come check with the immediate, close with the port, and only
  then timers.
explanation.vi: Theo thứ tự các phase, không theo thứ tự trong code. Event
  loop đi vòng qua timers, pending, idle và prepare, poll, check, close.
  `onStat` chạy trong poll, nên tiếp theo là check với immediate, close với
  port, rồi mới tới timers.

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
