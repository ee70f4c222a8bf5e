const timers = require('node:timers/promises');
const price = (n) => timers.setTimeout(100, n);
let total = 0;
async function add(n) {
  total += await price(n);
}
async function main() {
  await add(10);
  await add(20);
  console.log('total', total);
}
main();

/* lesson
format: 1
chapter: Many things at once
chapter.vi: Nhiều việc cùng lúc
title: Fix it: faster, and still right
title.vi: Sửa lỗi: nhanh hơn mà vẫn đúng
keywords: exercise, sequential await, parallel, Promise.all, lost update
keywords.vi: bài tập, sửa code, tuần tự, song song
axis: time

question: Each price takes 100 ms to look up, so the bill takes 200 ms. Make
  the program end within 150 ms, and still print `total 30`.
question.vi: Tra mỗi giá mất 100 ms, nên hóa đơn mất 200 ms. Hãy sửa để chương
  trình kết thúc trong vòng 150 ms mà vẫn in `total 30`.
goal: prints total 30
goal: ends within 150 ms
keep: timers.setTimeout(100, n)
keep: price(n)
keep: console.log('total', total)

explanation: Waits that do not depend on each other can overlap: start both,
  and then await both. That uncovers a second bug. `total += await …` reads
  `total` before it pauses, so two calls at once lose an update.
explanation.vi: Những lần chờ không phụ thuộc nhau thì có thể chồng lên nhau:
  khởi động cả hai rồi chờ cả hai. Làm vậy sẽ lộ ra lỗi thứ hai. `total +=
  await …` đọc `total` trước khi tạm dừng, nên hai lần gọi cùng lúc sẽ làm mất
  một cập nhật.

stop: sleeps
look: timers
caption: There is only one timer. `main` is paused at its first `await`, so the
  second look-up has not begun.
caption.vi: Chỉ có một timer. `main` đang dừng ở `await` đầu tiên, nên lần tra
  thứ hai chưa bắt đầu.

stop: 2nd sleeps
look: timeline
caption: The second wait begins only now, although it needed nothing from the
  first.
caption.vi: Đến giờ lần chờ thứ hai mới bắt đầu, dù nó không cần gì từ lần đầu.

try: Start both look-ups before you wait. If the total goes wrong, ask when
  `+=` reads it.
try.vi: Khởi động cả hai lần tra rồi mới chờ. Nếu tổng bị sai, hãy xem `+=` đọc
  nó vào lúc nào.
replace: await add(10);
  await add(20);
with: await Promise.all([add(10), add(20)]);
replace: total += await price(n);
with: const cost = await price(n);
  total += cost;
notice: `Promise.all` waits for both at once, and each `add` touches `total`
  only after its `await`.
notice.vi: `Promise.all` chờ cả hai cùng lúc, và mỗi lần `add` chỉ đụng tới
  `total` sau `await`.
*/
