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
keywords: TimeoutOverflowWarning, maximum delay, 2147483647, 32-bit overflow,
  scheduler
keywords.vi: tràn số, hẹn giờ dài, độ trễ tối đa

question: A free trial should end in 30 days, but the user cancels it after
  200 ms. What is printed?
question.vi: Bản dùng thử sẽ hết hạn sau 30 ngày, nhưng người dùng hủy sau 200
  ms. Chương trình in ra gì?

wrong: Only `user cancels`
wrong.vi: Chỉ `user cancels`
because: The timer does not wait 30 days. That is more milliseconds than a
  delay can hold.
because.vi: Timer không chờ 30 ngày. Số mili giây đó vượt quá sức chứa của một
  độ trễ.

wrong: An error: `setTimeout` throws
wrong.vi: Một lỗi: `setTimeout` ném lỗi
because: A delay that is too long is not an error. Node only warns, and uses
  another.
because.vi: Độ trễ quá dài không phải là lỗi. Node chỉ cảnh báo rồi dùng độ trễ
  khác.

right: `trial is over`, then `user cancels`
right.vi: `trial is over`, rồi `user cancels`

wrong: `user cancels`, and 30 days later `trial is over`
wrong.vi: `user cancels`, và 30 ngày sau là `trial is over`
because: A timer that is cleared in time never runs. This one has fired before
  it is cleared.
because.vi: Timer được hủy kịp thì không bao giờ chạy. Còn timer này đã chạy
  trước khi bị hủy.

explanation: The trial is over at once. A delay must fit a signed 32-bit
  integer, which holds about 24.8 days. Node warns, and turns anything longer
  into 1 ms. A date that far off belongs in a database: a timer would not
  survive a restart either.
explanation.vi: Bản dùng thử hết hạn ngay lập tức. Độ trễ phải vừa một số
  nguyên 32 bit có dấu, tức khoảng 24,8 ngày. Dài hơn thì Node cảnh báo và đổi
  thành 1 ms. Mốc thời gian xa như vậy nên lưu vào database, vì restart là
  timer cũng mất.

stop: queues const trial
look: timers
caption: 30 days in milliseconds do not fit a signed 32-bit integer, so Node
  sets this timer for 1 ms.
caption.vi: 30 ngày tính ra mili giây không vừa số nguyên 32 bit có dấu, nên
  Node hẹn timer này sau 1 ms.

stop: prints trial is over
look: console
caption: Node has only warned, and the trial ends a moment after it began.
caption.vi: Node chỉ cảnh báo, và bản dùng thử hết hạn ngay sau khi bắt đầu.

stop: reaches clearTimeout(
look: timers
caption: The user cancels, but the timer has already fired. There is nothing
  left to clear.
caption.vi: Người dùng hủy, nhưng timer đã chạy mất rồi. Không còn gì để hủy
  nữa.

try: Shorten the trial to 24 days.
try.vi: Rút thời gian dùng thử xuống 24 ngày.
replace: 30 * DAY
with: 24 * DAY
notice: The delay fits. There is no warning, and the timer waits in its lane
  until it is cleared.
notice.vi: Độ trễ này nằm trong giới hạn. Không còn cảnh báo, và timer nằm chờ
  trong làn cho tới khi bị hủy.
*/
