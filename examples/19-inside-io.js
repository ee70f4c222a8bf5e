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

question: The same two lines now run inside an I/O callback. Is it still a
  race?
question.vi: Vẫn hai dòng đó, nhưng giờ nằm trong một callback I/O. Có còn là
  race không?

explanation: No: `immediate` always wins. `onStat` runs in poll, and from
  there the loop reaches check before it reaches timers. The clock has no say
  in that.
explanation.vi: Không: `immediate` luôn thắng. `onStat` chạy trong poll, và từ
  đó event loop tới check trước rồi mới tới timers. Đồng hồ không ảnh hưởng gì
  tới chuyện này.

try: Stay busy for 5 ms, so that the timer is overdue. Does it win now?
try.vi: Bận thêm 5 ms để timer quá hạn. Lần này nó có thắng không?
replace: console.log('immediate'));
with: console.log('immediate'));
  const end = Date.now() + 5;
  while (Date.now() < end) {}
notice: It still loses. Being due gives a timer no right to jump a phase.
notice.vi: Vẫn thua. Timer có đến hạn cũng không được nhảy cóc qua phase khác.
*/
