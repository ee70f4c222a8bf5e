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

question: Immediates run in check, which comes after poll, and poll could
  sleep until the alarm. How long does `report` wait?
question.vi: Immediate chạy ở phase check, tức là sau poll, mà poll thì có thể
  ngủ tới tận lúc alarm reo. `report` phải chờ bao lâu?

explanation: Next to no time. While an immediate is waiting, Node keeps an
  idle handle switched on. The handle does nothing, but libuv never lets poll
  sleep while one is on. So poll only glances at I/O, and check follows at
  once.
explanation.vi: Hầu như không phải chờ. Khi có immediate đang đợi, Node bật
  một idle handle. Handle này chẳng làm gì, nhưng hễ nó còn bật thì libuv
  không cho poll ngủ. Poll chỉ liếc qua I/O, rồi tới ngay phase check.

try: Call `unref` on the immediate, which leaves the idle handle off.
try.vi: Gọi `unref` trên immediate để idle handle không được bật.
replace: Date.now());
with: Date.now()).unref();
notice: Poll sleeps until the alarm is due, and the immediate has to wait for
  it to wake.
notice.vi: Poll ngủ một mạch tới khi alarm đến hạn, và immediate phải chờ nó
  thức dậy.
*/
