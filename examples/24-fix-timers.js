let done = false;

function giveUp() {
  if (!done) console.log('timed out');
}
const deadline = setTimeout(giveUp, 1000);

setTimeout(function arrived() {
  done = true;
  console.log('downloaded');
}, 100);

/* lesson
format: 1
chapter: Timers
chapter.vi: Timer
title: Fix it: slow to exit
title.vi: Sửa lỗi: mãi mới thoát
keywords: exercise, clearTimeout, unref, timeout, hang, leak
keywords.vi: bài tập, sửa code, treo, hủy timer
axis: time

question: The download is over after 100 ms, yet the process lives for a whole
  second. Make it end within 200 ms. Keep the deadline, for the day when a
  download hangs.
question.vi: Tải xong sau 100 ms, vậy mà process sống trọn một giây. Hãy sửa để
  nó kết thúc trong vòng 200 ms. Vẫn giữ hạn chót, phòng khi việc tải bị treo.
goal: prints downloaded
goal: ends within 200 ms
keep: setTimeout(giveUp, 1000)
keep: console.log('timed out')
keep: }, 100)

explanation: A waiting timer keeps the process alive, whether or not its
  callback will have anything to do. Clear a deadline as soon as the work is
  done, or `unref` it so that it does not count.
explanation.vi: Timer đang chờ sẽ giữ process sống, dù callback của nó có còn
  việc gì để làm hay không. Hãy hủy hạn chót ngay khi xong việc, hoặc `unref`
  để nó không được tính.

stop: prints downloaded
look: timers
caption: The work is done, but `giveUp` is still among the timers. Node knows
  nothing of the `done` flag.
caption.vi: Việc đã xong, nhưng `giveUp` vẫn nằm trong các timer. Node không
  biết gì về cờ `done`.

stop: 2nd sleeps
look: timeline
caption: So poll sleeps for about 900 ms, for a callback that will do nothing.
caption.vi: Thế là poll ngủ khoảng 900 ms, để chờ một callback sẽ chẳng làm gì.

try: The flag silences the timer. What would take it away?
try.vi: Cờ chỉ làm timer im lặng. Cái gì mới gỡ được nó đi?
replace: done = true;
with: done = true;
  clearTimeout(deadline);
notice: With the deadline cleared, nothing is left to wait for.
  `deadline.unref()` would have worked too.
notice.vi: Hạn chót bị hủy nên không còn gì để chờ. Dùng `deadline.unref()`
  cũng được.
*/
