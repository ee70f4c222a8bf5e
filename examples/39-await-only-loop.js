const timers = require('node:timers/promises');

async function importRows() {
  for (let row = 1; row <= 3; row++) {
    const end = Date.now() + 100;
    while (Date.now() < end) {}
    console.log('row', row);
    await null;
  }
}

setTimeout(() => console.log('ping'), 150);
importRows();

/* lesson
format: 1
chapter: Blocking the loop
chapter.vi: Chặn event loop
title: A loop full of awaits
title.vi: Vòng lặp toàn await
keywords: scheduler.yield, yielding, chunking, partitioning, batch, CPU-bound,
  async blocks
keywords.vi: nhường, chia nhỏ, chia lô, việc nặng CPU
axis: time

question: Each row takes 100 ms and is followed by an `await`. A timer stands
  for a health check, a request that asks whether a server still answers. It is
  due at 150 ms. In which order do the four lines print?
question.vi: Mỗi dòng dữ liệu mất 100 ms, xong lại `await`. Một timer đóng vai
  health check, tức request hỏi xem server còn trả lời không. Nó đến hạn lúc
  150 ms. Bốn dòng được in ra theo thứ tự nào?
ask: order

explanation: `ping` is last. Awaiting something that is already there only goes
  to the back of the microtask queue. Other microtasks get a turn, but the loop
  does not, so timers and requests wait for the whole import.
explanation.vi: `ping` đứng cuối. `await` một giá trị đã có sẵn thì chỉ lùi
  xuống cuối hàng đợi microtask. Các microtask khác có lượt, còn event loop thì
  không, nên timer và request phải chờ import xong hết.

stop: queues await null
look: microtasks
caption: `await` does pause. But `null` needs no waiting, so the rest of the
  function is queued at once, as a microtask.
caption.vi: `await` có tạm dừng thật. Nhưng `null` không cần chờ, nên phần còn
  lại của hàm vào ngay hàng đợi microtask.

stop: prints row 2
look: timers
caption: It is past 200 ms and `ping` is overdue. Will the next `await` let it
  in?
caption.vi: Đã quá 200 ms và `ping` đã quá hạn. Lần `await` kế tiếp có cho nó
  chen vào không?

stop: 2nd starts await null
look: timers
caption: No: the rest of the function is a microtask again, and microtasks go
  before any timer.
caption.vi: Không: phần còn lại của hàm lại là một microtask, mà microtask thì
  chạy trước mọi timer.

stop: starts setTimeout(
look: timeline
caption: The loop gets its first turn after the last row. Three awaits did not
  give it one.
caption.vi: Tới sau dòng cuối event loop mới có lượt đầu tiên. Ba lần `await`
  không nhường cho nó lần nào.

try: Await an immediate, which only the loop can deliver.
try.vi: Hãy `await` một immediate, thứ mà chỉ event loop mới mang tới được.
replace: await null;
with: await timers.setImmediate();
notice: `ping` gets in after row 2, at the first pause once it is due. The
  import takes hardly any longer.
notice.vi: `ping` chen vào được sau dòng 2, ở lần nghỉ đầu tiên kể từ khi đến
  hạn. Việc import hầu như không lâu hơn.
*/
