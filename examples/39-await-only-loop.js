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

axis: time
question: Each row takes 100 ms and is followed by an `await`. A health check
  is due at 150 ms. After which row is `ping` printed?
question.vi: Mỗi dòng dữ liệu mất 100 ms, xong lại `await`. Một health check
  đến hạn lúc 150 ms. `ping` được in sau dòng nào?

explanation: After the last. Awaiting something that is already there only
  goes to the back of the microtask queue. Other microtasks get a turn, but
  the loop does not, so timers and requests wait for the whole import.
explanation.vi: Sau dòng cuối cùng. `await` một giá trị đã có sẵn thì chỉ lùi
  xuống cuối hàng đợi microtask. Các microtask khác có lượt, còn event loop
  thì không, nên timer và request phải chờ import xong hết.

try: Await an immediate, which only the loop can deliver.
try.vi: Hãy `await` một immediate, thứ mà chỉ event loop mới mang tới được.
replace: await null;
with: await timers.setImmediate();
notice: `ping` gets in after row 2, at the first pause once it is due. The
  import takes hardly any longer.
notice.vi: `ping` chen vào được sau dòng 2, ở lần nghỉ đầu tiên kể từ khi đến
  hạn. Việc import hầu như không lâu hơn.
*/
