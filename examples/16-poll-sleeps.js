setTimeout(function alarm() {
  console.log('alarm');
}, 500);

console.log('waiting');

/* lesson
format: 1
chapter: The phases
chapter.vi: Các phase
title: Half a second of nothing
title.vi: Nửa giây không có việc gì
keywords: epoll, kqueue, IOCP, poll phase, poll timeout, busy waiting, idle,
  kernel, syscall
keywords.vi: poll ngủ bao lâu, hệ điều hành, chờ bận

question: For 500 ms there is nothing to run. About how many times does the
  loop go round meanwhile?
question.vi: Suốt 500 ms không có gì để chạy. Trong lúc đó event loop quay
  khoảng bao nhiêu vòng?

wrong: About 500: once every millisecond
wrong.vi: Khoảng 500 vòng: mỗi mili giây một vòng
because: The loop has no steady beat. It goes round when there is work, not
  when the clock ticks.
because.vi: Event loop không có nhịp cố định. Nó quay khi có việc, không quay
  theo đồng hồ.

right: Once or twice
right.vi: Một hai vòng

wrong: Millions: as fast as it can
wrong.vi: Hàng triệu vòng: nhanh hết mức có thể
because: The loop does not keep asking whether the timer is due. With nothing
  to do, it sleeps in poll.
because.vi: Event loop không hỏi đi hỏi lại xem timer đến hạn chưa. Khi hết
  việc, nó ngủ trong poll.

explanation: Hardly at all. Poll works out how long it is until the next timer,
  and asks the operating system to wake it then, or sooner if I/O arrives.
  Meanwhile the process, which is your running program, uses no CPU.
explanation.vi: Gần như không quay. Poll tính xem còn bao lâu nữa tới timer gần
  nhất, rồi nhờ hệ điều hành đánh thức vào lúc đó, hoặc sớm hơn nếu có I/O.
  Trong lúc ấy process, tức chương trình đang chạy của bạn, không tốn CPU.

stop: enters timers
look: timers
caption: The loop starts with a look at the timers. `alarm` is not due, so it
  moves on.
caption.vi: Event loop bắt đầu bằng việc xem các timer. `alarm` chưa đến hạn
  nên nó đi tiếp.

stop: sleeps
look: poll
caption: There is nothing to run, so poll goes to sleep, for just as long as
  the nearest timer allows.
caption.vi: Không có gì để chạy nên poll đi ngủ, đúng bằng khoảng thời gian còn
  lại tới timer gần nhất.

stop: wakes
look: timeline
caption: The system wakes poll when `alarm` is due. Nearly the whole half
  second was this one sleep.
caption.vi: Hệ điều hành đánh thức poll khi `alarm` đến hạn. Gần như cả nửa
  giây chỉ là một giấc ngủ này.

stop: starts setTimeout(
look: timers
caption: The loop goes on from poll to the timers, and runs `alarm` on time.
caption.vi: Event loop đi tiếp từ poll tới timers, và chạy `alarm` đúng giờ.

try: Add an earlier timer, and watch the poll lane.
try.vi: Thêm một timer đến hạn sớm hơn và quan sát làn poll.
replace: console.log('waiting');
with: setTimeout(() => console.log('early'), 200);
  console.log('waiting');
notice: Poll sleeps twice, for about 200 ms and then 300 ms: always until the
  nearest timer.
notice.vi: Poll ngủ hai giấc, khoảng 200 ms rồi 300 ms: lần nào cũng chỉ ngủ
  tới timer gần nhất.
*/
