setTimeout(() => console.log('alarm'), 500);

function report(start) {
  const waited = Date.now() - start > 200;
  console.log(waited ? 'waited' : 'at once');
}

setTimeout(function plan() {
  setImmediate(report, Date.now());
}, 100);

/* lesson
format: 1
chapter: Releases and fine print
chapter.vi: Các phiên bản và chuyện bên lề
title: An immediate behind poll
title.vi: Immediate đứng sau poll
keywords: idle handle, idle prepare phase, uv_idle, libuv, poll timeout
keywords.vi: giai đoạn idle, poll không ngủ

question: Immediates run in check, which comes after poll, and poll could
  sleep until the alarm. How long does `report` wait?
question.vi: Immediate chạy ở phase check, tức là sau poll, mà poll thì có thể
  ngủ tới tận lúc alarm reo. `report` phải chờ bao lâu?

wrong: About 400 ms, until the alarm wakes poll
wrong.vi: Khoảng 400 ms, tới khi alarm đánh thức poll
because: Poll does not sleep while an immediate is waiting.
because.vi: Poll không ngủ khi có immediate đang chờ.

wrong: Next to no time: the loop skips poll
wrong.vi: Gần như không chờ: event loop bỏ qua poll
because: No phase is skipped. Poll still collects any I/O that is ready.
because.vi: Không phase nào bị bỏ qua. Poll vẫn nhận những I/O đã sẵn sàng.

right: Next to no time: poll does not sleep
right.vi: Gần như không chờ: poll không ngủ

explanation: Next to no time. While an immediate is waiting, Node keeps an
  idle handle switched on. The handle does nothing, but libuv never lets poll
  sleep while one is on. So poll only glances at I/O, and check follows at
  once.
explanation.vi: Hầu như không phải chờ. Khi có immediate đang đợi, Node bật
  một idle handle. Handle này chẳng làm gì, nhưng hễ nó còn bật thì libuv
  không cho poll ngủ. Poll chỉ liếc qua I/O, rồi tới ngay phase check.

stop: queues setImmediate(
look: loop
caption: The loop is in timers. To reach check it must pass poll, and the next
  timer is 400 ms away.
caption.vi: Event loop đang ở timers. Muốn tới check nó phải qua poll, mà timer
  kế tiếp còn cách 400 ms.

stop: enters idle-prepare
look: idle-prepare
caption: For a waiting immediate, Node switches on an idle handle: a job that
  does nothing, but forbids poll to sleep.
caption.vi: Khi có immediate đang chờ, Node bật một idle handle: một việc chẳng
  làm gì, nhưng cấm poll ngủ.

stop: prints at once
look: check
caption: So poll only glanced at I/O, and check followed at once.
caption.vi: Nhờ vậy poll chỉ liếc qua I/O, và check tới ngay.

stop: 2nd sleeps
look: poll
caption: With no immediate left the handle is off, and poll may sleep until the
  alarm.
caption.vi: Hết immediate thì handle được tắt, và poll được ngủ tới lúc alarm
  reo.

try: Call `unref` on the immediate, which leaves the idle handle off.
try.vi: Gọi `unref` trên immediate để idle handle không được bật.
replace: Date.now());
with: Date.now()).unref();
notice: Poll sleeps until the alarm is due, and the immediate has to wait for
  it to wake.
notice.vi: Poll ngủ một mạch tới khi alarm đến hạn, và immediate phải chờ nó
  thức dậy.
*/
