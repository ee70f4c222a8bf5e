setTimeout(() => console.log('timeout'), 0);
setImmediate(() => console.log('immediate'));

/* lesson
format: 1
chapter: The phases
chapter.vi: Các phase
title: Timeout against immediate
title.vi: Timeout và immediate

question: You run these two lines a hundred times. What do you see?
question.vi: Bạn chạy hai dòng này một trăm lần. Bạn sẽ thấy gì?

explanation: Both orders: it is a race. Node turns a delay of 0 into 1 ms, and
  looks at the timers once as the loop starts. If the clock has reached the
  next millisecond by then, the timeout wins; if not, the immediate does. Pick
  the other order above the console.
explanation.vi: Cả hai thứ tự: đây là một race. Node đổi độ trễ 0 thành 1 ms,
  và xem qua các timer một lần khi event loop khởi động. Nếu lúc đó đồng hồ đã
  sang mili giây kế tiếp thì timeout thắng, nếu chưa thì immediate thắng. Bạn
  có thể chọn thứ tự còn lại ở phía trên console.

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
