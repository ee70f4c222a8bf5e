setImmediate(function outer() {
  setTimeout(() => console.log('timeout'), 0);
  setImmediate(() => console.log('immediate'));
});

/* lesson
format: 1
chapter: Myths
chapter.vi: Những lầm tưởng
title: Myth: “From check, the timeout wins”
title.vi: Lầm tưởng: “Từ phase check, timeout luôn thắng”
keywords: nested setImmediate, setTimeout vs setImmediate, race condition
keywords.vi: immediate lồng nhau, không xác định

question: From check, the loop passes the timers before it comes back to check.
  Which line is printed first?
question.vi: Từ check, event loop phải đi qua timers rồi mới quay lại check.
  Dòng nào được in trước?

wrong: Always `timeout`
wrong.vi: Luôn là `timeout`
because: Passing the timers is not enough. The timer must also be due, and
  often it is not yet.
because.vi: Đi qua timers thôi chưa đủ. Timer còn phải đến hạn, mà thường thì
  chưa.

wrong: Always `immediate`
wrong.vi: Luôn là `immediate`
because: That holds from poll. From check the timers come first, and the clock
  may have moved on by then.
because.vi: Điều đó đúng khi xuất phát từ poll. Từ check thì timers tới trước,
  và lúc đó đồng hồ có thể đã nhảy.

right: Either of them
right.vi: Dòng nào cũng có thể

explanation: It is a race. The loop does pass the timers first, but only
  microseconds later, and the timer is not due until the clock reaches the next
  millisecond. If it has not, the loop moves on, and the immediate wins.
explanation.vi: Đây là một race. Đúng là event loop đi qua timers trước, nhưng
  chỉ sau vài micro giây, trong khi timer phải đợi đồng hồ sang mili giây kế
  tiếp mới đến hạn. Nếu chưa tới, event loop đi tiếp và immediate thắng.

stop: queues console.log('immediate')
look: check
caption: The new immediate has missed this batch, so the loop will pass the
  timers before it runs.
caption.vi: Immediate mới đã lỡ loạt này, nên event loop sẽ đi qua timers trước
  khi nó được chạy.

stop: enters timers
look: timers
caption: Only microseconds have gone by. The timer is due only if the clock
  happens to have reached the next millisecond.
caption.vi: Mới chỉ vài micro giây trôi qua. Timer chỉ đến hạn nếu đồng hồ tình
  cờ đã sang mili giây kế tiếp.

stop: prints immediate
look: console
caption: If it had not, the loop goes on to check and the immediate wins.
  Another run can go the other way.
caption.vi: Nếu chưa, event loop đi tiếp tới check và immediate thắng. Lần chạy
  khác có thể ra kết quả ngược lại.

try: Stay in `outer` for 5 ms more.
try.vi: Nán lại trong `outer` thêm 5 ms.
replace: console.log('immediate'));
with: console.log('immediate'));
  const end = Date.now() + 5;
  while (Date.now() < end) {}
notice: Only now is the claim true: the timer is sure to be due when the loop
  passes it.
notice.vi: Đến giờ nhận định ấy mới đúng: khi event loop đi qua, timer chắc
  chắn đã đến hạn.
*/
