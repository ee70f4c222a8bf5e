const fs = require('node:fs');

fs.stat('.', function onStat() {
  setTimeout(() => console.log('timeout'), 0);
  setImmediate(() => console.log('immediate'));
});

/* lesson
format: 1
chapter: The phases
chapter.vi: Các phase
title: The same two, inside I/O
title.vi: Vẫn hai dòng ấy, trong callback I/O
keywords: setTimeout vs setImmediate, I/O callback, I/O cycle, deterministic
keywords.vi: thứ tự chắc chắn, thứ tự xác định

question: A timeout of 0 and an immediate are set again, but now inside an I/O
  callback. Which is printed first?
question.vi: Vẫn là một timeout 0 và một immediate, nhưng giờ được đặt trong
  một callback I/O. Dòng nào được in trước?

right: Always `immediate`
right.vi: Luôn là `immediate`

wrong: Always `timeout`
wrong.vi: Luôn là `timeout`
because: The loop does not start again from timers after a callback. It goes on
  from poll, where it stands.
because.vi: Sau một callback, event loop không quay lại từ timers. Nó đi tiếp
  từ poll, nơi nó đang đứng.

wrong: Either: it is still a race
wrong.vi: Dòng nào cũng có thể: vẫn là race
because: The clock matters only if the loop passes the timers on its way to
  check. From poll it does not.
because.vi: Đồng hồ chỉ có vai trò khi event loop đi qua timers trên đường tới
  check. Từ poll thì không.

explanation: `immediate` always wins. `onStat` runs in poll, and from there the
  loop reaches check before it reaches timers. The clock has no say in that.
explanation.vi: `immediate` luôn thắng. `onStat` chạy trong poll, và từ đó
  event loop tới check trước rồi mới tới timers. Đồng hồ không ảnh hưởng gì tới
  chuyện này.

stop: starts fs.stat(
look: poll
caption: This time the loop is already turning. `onStat` is an I/O callback, so
  the loop stands in poll.
caption.vi: Lần này event loop đã quay rồi. `onStat` là callback I/O, nên loop
  đang đứng ở poll.

stop: queues setImmediate(
look: loop
caption: Both are waiting. Follow the loop on from poll: which of their two
  phases does it reach first?
caption.vi: Cả hai đang chờ. Hãy dõi theo loop từ poll: nó sẽ tới phase của cái
  nào trước?

stop: starts setImmediate(
look: check
caption: Check comes straight after poll. Nobody has even asked whether the
  timer is due.
caption.vi: Check nằm ngay sau poll. Còn chưa ai hỏi xem timer đã đến hạn chưa.

stop: starts setTimeout(
look: timers
caption: The timers come after check, on a fast machine and on a slow one.
caption.vi: Timers đến sau check, dù máy nhanh hay chậm.

try: Stay busy for 5 ms, so that the timer is overdue. Does it win now?
try.vi: Bận thêm 5 ms để timer quá hạn. Lần này nó có thắng không?
replace: console.log('immediate'));
with: console.log('immediate'));
  const end = Date.now() + 5;
  while (Date.now() < end) {}
notice: It still loses. Being due gives a timer no right to jump a phase.
notice.vi: Vẫn thua. Timer có đến hạn cũng không được nhảy cóc qua phase khác.
*/
