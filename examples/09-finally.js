Promise.reject('offline')
  .finally(function tidy() {
    console.log('spinner off');
    return 'done';
  })
  .then(function show(value) {
    console.log('got', value);
  })
  .catch(function report(why) {
    console.log('failed:', why);
  });

/* lesson
format: 1
chapter: Promises and await
chapter.vi: Promise và await
title: Tidying up with finally
title.vi: Dọn dẹp bằng finally
keywords: Promise.prototype.finally, cleanup, rejection, error handling
keywords.vi: dọn dẹp, xử lý lỗi, bắt lỗi

question: This promise is rejected: it has failed, with the reason `offline`.
  `tidy` prints `spinner off` and returns a value. What is printed after that?
question.vi: Promise này bị reject, tức là đã thất bại, với lý do `offline`.
  `tidy` in `spinner off` và trả về một giá trị. Sau đó chương trình in gì?

wrong: `got done`
wrong.vi: `got done`
because: That is how `then` and `catch` work. `finally` does not pass on the
  value that its callback returns.
because.vi: Đó là cách `then` và `catch` hoạt động. `finally` không chuyển tiếp
  giá trị mà callback của nó trả về.

wrong: `got undefined`
wrong.vi: `got undefined`
because: `finally` does not handle a rejection. The chain is still rejected
  after it.
because.vi: `finally` không xử lý lỗi. Sau nó, chuỗi promise vẫn bị reject.

right: `failed: offline`
right.vi: `failed: offline`
because: `finally` passes on the outcome that it was given.
because.vi: `finally` chuyển tiếp đúng kết quả mà nó nhận được.

wrong: Nothing: `finally` ends the chain
wrong.vi: Không in gì: `finally` kết thúc chuỗi
because: Despite its name, it returns a new promise, and the chain goes on.
because.vi: Dù tên là vậy, nó vẫn trả về một promise mới, và chuỗi chạy tiếp.

explanation: `failed: offline`. A `finally` callback runs on success and on
  failure alike. It is told nothing, and the value that it returns is dropped:
  the earlier outcome goes on down the chain. That makes it the place to hide a
  spinner or close a file.
explanation.vi: `failed: offline`. Callback của `finally` chạy cả khi thành
  công lẫn khi thất bại. Nó không nhận tham số nào, và giá trị nó trả về bị bỏ
  đi: kết quả trước đó đi tiếp trong chuỗi. Vì thế đây là chỗ để tắt spinner
  hay đóng file.

stop: queues .finally(
look: microtasks
caption: The promise has failed, and `tidy` is queued all the same: `finally`
  runs either way.
caption.vi: Promise đã thất bại mà `tidy` vẫn được xếp hàng: `finally` chạy
  trong cả hai trường hợp.

stop: prints spinner off
look: promises
caption: `tidy` does its job. The promises after it are still pending, and wait
  to hear how it ends.
caption.vi: `tidy` làm việc của nó. Các promise phía sau vẫn đang chờ xem nó
  kết thúc ra sao.

stop: queues .then(
look: promises
caption: The promise that `finally` made is rejected with the old reason.
  `done` has gone nowhere.
caption.vi: Promise do `finally` tạo ra bị reject với lý do cũ. Giá trị `done`
  không đi đâu cả.

stop: prints failed
look: console
caption: A rejection passes `show` by, and stops at the first `catch`.
caption.vi: Lỗi đi lướt qua `show`, và dừng ở `catch` đầu tiên.

try: Let the tidying itself fail.
try.vi: Cho chính bước dọn dẹp bị lỗi.
replace: return 'done';
with: throw 'no spinner';
notice: A failure is the one way for `finally` to change the outcome. The new
  reason replaces `offline`, which is lost.
notice.vi: Chỉ khi bị lỗi, `finally` mới đổi được kết quả. Lý do mới thay cho
  `offline`, và lý do cũ bị mất.
*/
