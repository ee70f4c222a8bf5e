const DAY = 24 * 60 * 60 * 1000;

const trial = setTimeout(function expire() {
  console.log('trial is over');
}, 30 * DAY);

setTimeout(function cancel() {
  console.log('user cancels');
  clearTimeout(trial);
}, 200);

/* lesson
format: 1
chapter: Releases and fine print
chapter.vi: Các phiên bản và chuyện bên lề
title: A timer for 30 days
title.vi: Timer 30 ngày

question: A free trial should end in 30 days, but the user cancels it after
  200 ms. What is printed?
question.vi: Bản dùng thử sẽ hết hạn sau 30 ngày, nhưng người dùng hủy sau 200
  ms. Chương trình in ra gì?

explanation: The trial is over at once. A delay must fit a signed 32-bit
  integer, which holds about 24.8 days. Node warns, and turns anything longer
  into 1 ms. A date that far off belongs in a database: a timer would not
  survive a restart either.
explanation.vi: Bản dùng thử hết hạn ngay lập tức. Độ trễ phải vừa một số
  nguyên 32 bit có dấu, tức khoảng 24,8 ngày. Dài hơn thì Node cảnh báo và đổi
  thành 1 ms. Mốc thời gian xa như vậy nên lưu vào database, vì restart là
  timer cũng mất.

try: Shorten the trial to 24 days.
try.vi: Rút thời gian dùng thử xuống 24 ngày.
replace: 30 * DAY
with: 24 * DAY
notice: The delay fits. There is no warning, and the timer waits in its lane
  until it is cleared.
notice.vi: Độ trễ này nằm trong giới hạn. Không còn cảnh báo, và timer nằm chờ
  trong làn cho tới khi bị hủy.
*/
