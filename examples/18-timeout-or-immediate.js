setTimeout(() => console.log('timeout'), 0);
setImmediate(() => console.log('immediate'));

/* lesson
format: 1
chapter: The phases
chapter.vi: Các phase
title: Timeout against immediate
title.vi: Timeout và immediate
keywords: setTimeout vs setImmediate, setTimeout(0), race condition,
  non-deterministic, flaky, main module
keywords.vi: không xác định, ngẫu nhiên, tranh chấp

question: You run these two lines a hundred times. What do you see?
question.vi: Bạn chạy hai dòng này một trăm lần. Bạn sẽ thấy gì?

wrong: `timeout` first, every time
wrong.vi: Lần nào `timeout` cũng trước
because: The timers are looked at first, but a delay of 0 is really 1 ms, so
  the timer may not be due yet.
because.vi: Timers được xem trước, nhưng độ trễ 0 thật ra là 1 ms, nên có thể
  timer chưa đến hạn.

wrong: `immediate` first, every time
wrong.vi: Lần nào `immediate` cũng trước
because: The loop looks at the timers before it reaches check, and sometimes
  the timer is due by then.
because.vi: Event loop xem timers trước khi tới check, và có lúc timer đã kịp
  đến hạn.

right: Either may come first
right.vi: Dòng nào cũng có thể đứng trước

explanation: Both orders: it is a race, which means that timing decides. Node
  turns a delay of 0 into 1 ms, and looks at the timers once as the loop
  starts. If the clock has reached the next millisecond by then, the timeout
  wins; if not, the immediate does.
explanation.vi: Cả hai thứ tự: đây là một race, nghĩa là kết quả tùy vào thời
  điểm. Node đổi độ trễ 0 thành 1 ms, và xem qua các timer một lần khi event
  loop khởi động. Nếu lúc đó đồng hồ đã sang mili giây kế tiếp thì timeout
  thắng, nếu chưa thì immediate thắng.

stop: queues setTimeout(
look: timers
caption: Node has no delay of 0. This timer is due when the clock reaches the
  next millisecond.
caption.vi: Node không có độ trễ 0. Timer này đến hạn khi đồng hồ sang mili
  giây kế tiếp.

stop: enters timers
look: timers
caption: This first look at the timers decides it. Has the clock moved on yet?
  That depends on the machine, not on the code.
caption.vi: Lần xem timers đầu tiên này quyết định tất cả. Đồng hồ đã nhảy
  chưa? Điều đó tùy vào máy, không tùy vào code.

stop: starts setImmediate(
look: check
caption: If the timer was not due at that look, check comes first and the
  immediate wins.
caption.vi: Nếu lúc đó timer chưa đến hạn thì check tới trước và immediate
  thắng.

stop: end
look: console
caption: That was one possible order. A start that is slower by a fraction of a
  millisecond can give the other.
caption.vi: Đó là một thứ tự có thể xảy ra. Chỉ cần khởi động chậm hơn chưa tới
  một mili giây là có thể ra thứ tự kia.

try: Keep the script busy for 5 ms before the loop starts.
try.vi: Bắt script bận 5 ms trước khi event loop khởi động.
replace: console.log('immediate'));
with: console.log('immediate'));
  const end = Date.now() + 5;
  while (Date.now() < end) {}
notice: The race is gone. The timer is sure to be due at the first look, so
  `timeout` always wins.
notice.vi: Hết race. Ngay lần xem đầu tiên timer chắc chắn đã đến hạn, nên
  `timeout` luôn thắng.
*/
