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

question: All six `then` calls are made before any callback runs. In what
  order do the callbacks print?
question.vi: Cả sáu lời gọi `then` đều xong trước khi có callback nào chạy.
  Các callback in ra theo thứ tự nào?

explanation: The chains take turns. Each `then` returns a new promise, which
  settles when its callback has run. So the script queues only `A1` and `B1`.
  Running `A1` queues `A2`, and by then `B1` is ahead of it.
explanation.vi: Hai chuỗi thay phiên nhau. Mỗi `then` trả về một promise mới,
  chỉ có kết quả khi callback của nó chạy xong. Vì thế script chỉ xếp được
  `A1` và `B1` vào hàng. `A1` chạy xong mới đến lượt `A2` vào hàng, mà lúc đó
  `B1` đã đứng trước.

try: Put a `catch` into chain A. Nothing fails, so can it change the order?
try.vi: Chèn một `catch` vào chuỗi A. Không có lỗi nào, vậy thứ tự có đổi
  không?
replace: .then(() => console.log('A2'))
with: .catch(() => console.log('failed'))
  .then(() => console.log('A2'))
notice: Chain A falls one turn behind. The `catch` callback never runs, but
  passing the value through it takes a microtask.
notice.vi: Chuỗi A chậm mất một lượt. Callback của `catch` không chạy, nhưng
  chuyển giá trị qua nó vẫn tốn một microtask.
*/
