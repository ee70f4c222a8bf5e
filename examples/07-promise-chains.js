Promise.resolve()
  .then(() => console.log('A1'))
  .then(() => console.log('A2'))
  .then(() => console.log('A3'));

Promise.resolve()
  .then(() => console.log('B1'))
  .then(() => console.log('B2'))
  .then(() => console.log('B3'));

/* lesson
format: 1
chapter: Promises and await
chapter.vi: Promise và await
title: Two promise chains
title.vi: Hai chuỗi promise
keywords: promise chaining, interleaving, then, catch
keywords.vi: chuỗi promise, đan xen, xen kẽ

question: Each `then` returns a new promise, so calls can be joined into a
  chain. Here are two chains, A and B. In which order do the six lines print?
question.vi: Mỗi `then` trả về một promise mới, nên ta nối được các lời gọi
  thành chuỗi. Đây là hai chuỗi A và B. Sáu dòng được in ra theo thứ tự nào?
ask: order

explanation: The chains take turns. Each `then` returns a new promise, which
  settles when its callback has run. So the script queues only `A1` and `B1`.
  Running `A1` queues `A2`, and by then `B1` is ahead of it.
explanation.vi: Hai chuỗi thay phiên nhau. Mỗi `then` trả về một promise mới,
  chỉ có kết quả khi callback của nó chạy xong. Vì thế script chỉ xếp được
  `A1` và `B1` vào hàng. `A1` chạy xong mới đến lượt `A2` vào hàng, mà lúc đó
  `B1` đã đứng trước.

stop: reaches .then(() => console.log('A3'))
look: promises
caption: Only `A1` is queued. `A2` and `A3` are kept by promises that are still
  pending: each waits for the link before it.
caption.vi: Mới chỉ có `A1` vào hàng. `A2` và `A3` do các promise còn pending
  giữ: mỗi cái chờ mắt xích đứng trước.

stop: queues .then(() => console.log('B1'))
look: microtasks
caption: Chain B also starts from a promise that is ready, so `B1` lines up
  behind `A1`.
caption.vi: Chuỗi B cũng bắt đầu từ một promise đã có kết quả, nên `B1` xếp
  ngay sau `A1`.

stop: queues .then(() => console.log('A2'))
look: microtasks
caption: `A1` has run, which fulfils its promise. Only now does `A2` join the
  queue, and `B1` is ahead of it.
caption.vi: `A1` chạy xong làm promise của nó fulfilled. Lúc này `A2` mới vào
  hàng, mà `B1` đã đứng trước.

stop: prints B3
look: console
caption: Every link joined the back of the queue, so the two chains took turns
  to the end.
caption.vi: Mắt xích nào cũng phải xếp cuối hàng, nên hai chuỗi thay phiên nhau
  cho tới hết.

try: Put a `catch`, whose callback runs only on a rejection, into chain A.
  Nothing fails, so can it change the order?
try.vi: Chèn vào chuỗi A một `catch`, có callback chỉ chạy khi promise bị
  reject. Không có lỗi nào, vậy thứ tự có đổi không?
replace: .then(() => console.log('A2'))
with: .catch(() => console.log('failed'))
  .then(() => console.log('A2'))
notice: Chain A falls one turn behind. The `catch` callback never runs, but
  passing the value through it takes a microtask.
notice.vi: Chuỗi A chậm mất một lượt. Callback của `catch` không chạy, nhưng
  chuyển giá trị qua nó vẫn tốn một microtask.
*/
