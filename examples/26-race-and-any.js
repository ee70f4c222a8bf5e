const timers = require('node:timers/promises');

async function ask(server, ms) {
  await timers.setTimeout(ms);
  if (server === 'near') throw 'near is down';
  return server;
}

const far = ask('far', 300);
const near = ask('near', 100);
const use = (name) => console.log('use', name);
const fail = (why) => console.log(why);

const first = Promise.race([far, near]);
first.then(use).catch(fail);

/* lesson
format: 1
chapter: Many things at once
chapter.vi: Nhiều việc cùng lúc
title: Promise.race and any
title.vi: Promise.race và any
keywords: first, fastest, timeout, AggregateError, combinator
keywords.vi: nhanh nhất, đầu tiên, hết giờ

question: Two servers are asked for the same thing. The near one fails after
  100 ms, and the far one answers after 300 ms. What is printed?
question.vi: Ta hỏi hai server cùng một thứ. Server gần bị lỗi sau 100 ms,
  server xa trả lời sau 300 ms. Chương trình in gì?

wrong: Only `use far`
wrong.vi: Chỉ có `use far`
because: That is `Promise.any`. A race is won by a failure as well as by a
  success.
because.vi: Đó là `Promise.any`. Với `race`, thất bại cũng thắng được như thành
  công.

wrong: `near is down`, then `use far`
wrong.vi: `near is down`, rồi `use far`
because: A promise settles only once, so only one of the two callbacks can run.
because.vi: Promise chỉ có kết quả một lần, nên chỉ một trong hai callback được
  chạy.

right: Only `near is down`
right.vi: Chỉ có `near is down`
because: The first input to settle decides, even if it fails.
because.vi: Đầu vào nào có kết quả trước sẽ quyết định, kể cả khi nó lỗi.

explanation: `Promise.race` copies the first input to settle, which means to
  succeed or to fail. That suits a time limit: race the work against a timer
  that rejects. The loser is not stopped, and here it keeps the process alive
  for 200 ms more.
explanation.vi: `Promise.race` lấy theo đầu vào có kết quả sớm nhất, dù thành
  công hay thất bại. Nó hợp để đặt giới hạn thời gian: cho công việc đua với
  một timer sẽ reject. Bên thua không bị dừng, và ở đây nó giữ process sống
  thêm 200 ms.

stop: reaches first.then
look: promises
caption: Both requests are under way, and `Promise.race` listens to both. Their
  order in the array gives no lead here.
caption.vi: Cả hai yêu cầu đang chạy, và `Promise.race` nghe cả hai. Ở đây,
  đứng trước trong mảng không có lợi gì.

stop: queues first.then
look: promises
caption: The near server has settled first. It failed, so the race is rejected
  too.
caption.vi: Server gần có kết quả trước. Nó bị lỗi, nên promise của `race` cũng
  bị reject.

stop: prints near is down
look: timers
caption: The race is decided, but the far server’s timer goes on counting.
caption.vi: Cuộc đua đã ngã ngũ, nhưng timer của server xa vẫn đếm tiếp.

stop: 2nd starts const first
look: stack
caption: The good answer comes too late. A settled promise never changes, so
  `use` is not called.
caption.vi: Câu trả lời tốt đến quá muộn. Promise đã có kết quả thì không đổi
  nữa, nên `use` không được gọi.

try: Take the first good answer: use `Promise.any`.
try.vi: Lấy câu trả lời tốt đầu tiên: dùng `Promise.any`.
replace: Promise.race(
with: Promise.any(
notice: It passes over failures, and takes the first success. Only if all fail
  does it reject, with an `AggregateError` that lists the reasons.
notice.vi: Nó bỏ qua các lỗi và lấy thành công đầu tiên. Chỉ khi tất cả đều lỗi
  nó mới bị reject, với một `AggregateError` liệt kê các lý do.
*/
