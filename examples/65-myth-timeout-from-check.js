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

question: From check, the loop passes the timers before it comes back to
  check. Does that make `timeout` first?
question.vi: Từ check, event loop phải đi qua timers rồi mới quay lại check.
  Vậy `timeout` có chắc đứng trước không?

explanation: No, it is a race. The loop does pass the timers first, but only
  microseconds later, and the timer is not due until the clock reaches the
  next millisecond. If it has not, the loop moves on, and the immediate wins.
explanation.vi: Không, đây là một race. Đúng là event loop đi qua timers
  trước, nhưng chỉ sau vài micro giây, trong khi timer phải đợi đồng hồ sang
  mili giây kế tiếp mới đến hạn. Nếu chưa tới, event loop đi tiếp và immediate
  thắng.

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
