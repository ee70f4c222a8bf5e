console.log('order');
setTimeout(() => console.log('coffee'), 2000);
console.log('find a seat');

/* lesson
format: 1
chapter: First steps
chapter.vi: Những bước đầu
title: Why an event loop?
title.vi: Vì sao cần event loop?
keywords: single thread, non-blocking, asynchronous, macrotask, callback queue, task queue
keywords.vi: đơn luồng, bất đồng bộ, không chặn, vòng lặp sự kiện, hàng đợi, macrotask
view: simple

question: JavaScript does one thing at a time, and this coffee takes two
  seconds. In which order do the three lines print?
question.vi: JavaScript chỉ làm một việc mỗi lúc, mà ly cà phê này mất hai
  giây. Ba dòng được in ra theo thứ tự nào?
ask: order

explanation: `setTimeout` does not wait. It hands Node a callback, a function
  to call later, and the script goes on. The event loop calls it when its time
  has come and nothing else is running. So one thread can wait for many things
  at once.
explanation.vi: `setTimeout` không đứng chờ. Nó giao cho Node một callback, tức
  hàm để gọi sau, rồi script chạy tiếp. Event loop gọi hàm đó khi đến giờ và
  không còn gì đang chạy. Nhờ vậy một luồng chờ được nhiều việc cùng lúc.

stop: start
look: code
caption: This is the program. Node runs it from the top, and you can edit it
  whenever you like.
caption.vi: Đây là chương trình. Node chạy nó từ trên xuống, và bạn có thể
  sửa nó bất cứ lúc nào.

stop: prints order
look: stack
caption: The call stack shows what is running now. There is only one, so a
  function that stood waiting here would hold up everything.
caption.vi: Call stack cho thấy thứ đang chạy. Chỉ có một stack, nên một hàm
  đứng chờ ở đây sẽ làm mọi thứ khác phải chờ theo.

stop: queues setTimeout(
look: outside
caption: So `setTimeout` leaves the function here, to be called in two seconds,
  and the script goes on. Such a function is a callback.
caption.vi: Vì vậy `setTimeout` để hàm đó ở đây, hai giây sau mới gọi, còn
  script thì chạy tiếp. Hàm như vậy gọi là callback.

stop: prints find a seat
look: console
caption: The console shows what has been printed so far. Line 3 did not wait.
caption.vi: Console cho thấy những gì đã in. Dòng 3 không phải chờ.

stop: starts setTimeout(
look: macrotasks
caption: When its time has come, the callback is a macrotask: a job in the event
  loop’s queue. The loop moves it to the stack once the stack is empty.
caption.vi: Đến giờ, callback thành một macrotask: một việc trong hàng đợi của
  event loop. Loop đưa nó lên stack khi stack đã trống.

stop: end
look: timeline
caption: Nothing is left to wait for, so Node exits. The timeline is the
  record of the run; click it to go back to any moment.
caption.vi: Không còn gì để chờ nên Node kết thúc. Dòng thời gian ghi lại
  lần chạy; bấm vào đó để quay lại lúc nào cũng được.

try: Make the coffee instant. Does it come before the seat?
try.vi: Cho cà phê xong ngay lập tức. Nó có đến trước chỗ ngồi không?
replace: 2000
with: 0
notice: No. A callback never interrupts running code: even with no delay, it
  waits for the script to end.
notice.vi: Không. Callback không bao giờ chen ngang code đang chạy: dù không có
  độ trễ, nó vẫn chờ script chạy xong.
*/
