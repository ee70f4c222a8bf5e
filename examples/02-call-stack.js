function square(n) {
  return n * n;
}

function report(n) {
  console.log('squared:', square(n));
}

setTimeout(function later() {
  report(3);
}, 0);

report(2);
console.log('script ends');

/* lesson
format: 1
chapter: First steps
chapter.vi: Những bước đầu
title: The call stack
title.vi: Call stack
keywords: synchronous, run-to-completion, preemption, stack frame, LIFO,
  setTimeout 0
keywords.vi: ngăn xếp lời gọi, đồng bộ, chen ngang, thực thi
view: simple

question: `setTimeout` sets a timer: it asks Node to call `later` after a
  delay, here 0 milliseconds (ms). The timer is set before anything is printed.
  In which order do the three lines print?
question.vi: `setTimeout` đặt một timer: nó nhờ Node gọi `later` sau một độ
  trễ, ở đây là 0 mili giây (ms). Timer được đặt khi chưa có gì được in. Ba
  dòng được in ra theo thứ tự nào?
ask: order

explanation: `squared: 9` is last. A call goes on the call stack and a return
  takes it off. No callback can start until the stack is empty, so running code
  is never interrupted: a rule called run to completion.

  Code that runs now is synchronous. A callback left for later is asynchronous.
explanation.vi: `squared: 9` đứng cuối. Gọi hàm thì đẩy lên call stack, return
  thì lấy ra. Stack chưa rỗng thì không callback nào được chạy, nên code đang
  chạy không bao giờ bị chen ngang (run to completion).

  Code chạy ngay gọi là đồng bộ. Callback để dành chạy sau là bất đồng bộ.

stop: queues setTimeout(
look: outside
caption: `setTimeout` does not call `later`. It only leaves it here to wait.
  Node counts a delay of 0 as 1 ms.
caption.vi: `setTimeout` không gọi `later` mà chỉ gửi nó ở đây để chờ. Node
  tính độ trễ 0 là 1 ms.

stop: reaches console.log('squared
look: stack
caption: Each call goes on top of its caller: the script (this file) called
  `report`, which called `square`. Only the top one runs.
caption.vi: Mỗi lời gọi nằm lên trên nơi gọi nó: script (tức file này) gọi
  `report`, `report` gọi `square`. Chỉ hàm trên cùng được chạy.

stop: prints squared: 4
look: stack
caption: `square` has returned its answer and left the stack, so `report`
  carries on and prints it.
caption.vi: `square` đã trả kết quả và rời stack, nên `report` chạy tiếp và in
  kết quả đó.

stop: prints script ends
look: macrotasks
caption: The timer’s time has come, so `later` is in the queue. It cannot
  start, because the script is still on the stack.
caption.vi: Timer đã đến giờ nên `later` nằm trong hàng đợi. Nó chưa thể chạy,
  vì script vẫn còn trên stack.

stop: starts setTimeout(
look: stack
caption: The script has ended and left the stack empty. Only now can the event
  loop call `later`.
caption.vi: Script đã xong và stack đã rỗng. Đến lúc này event loop mới gọi
  được `later`.

try: Keep the script busy with a line that counts to 200 million, so that the
  timer is long overdue. Can it get in now?
try.vi: Bắt script bận bằng một dòng đếm tới 200 triệu, để timer quá hạn từ
  lâu. Lần này timer có chen vào được không?
replace: report(2);
with: for (let i = 0; i < 2e8; i++) {}
  report(2);
notice: No, the order is the same. However late the timer is, it waits for the
  stack to empty. Keeping the stack busy like this is called blocking.
notice.vi: Không, thứ tự vẫn vậy. Dù trễ đến đâu, timer vẫn phải chờ call stack
  rỗng. Giữ stack bận như thế gọi là chặn (blocking).
*/
