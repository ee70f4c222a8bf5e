function charge(amount) {
  return new Promise((resolve, reject) => {
    resolve('paid');
    if (amount > 100) {
      reject(new Error('declined'));
    }
  });
}

charge(500).then(
  (result) => console.log(result),
  (error) => console.log(error.message),
);

/* lesson
format: 1
chapter: Errors and exits
chapter.vi: Lỗi và thoát process
title: A promise settles once
title.vi: Promise chỉ có kết quả một lần
keywords: settles once, resolve twice, multiple resolves, swallowed error,
  promisify
keywords.vi: chỉ resolve một lần, nuốt lỗi

question: The executor calls `resolve`, and then `reject`. The second callback
  of `then` is for a rejection. What is printed?
question.vi: Executor gọi `resolve`, rồi gọi `reject`. Callback thứ hai của
  `then` dành cho trường hợp bị reject. Chương trình in ra gì?

right: Only `paid`
right.vi: Chỉ `paid`

wrong: Only `declined`
wrong.vi: Chỉ `declined`
because: The last call does not win. Once a promise has settled, nothing can
  change it.
because.vi: Lời gọi sau cùng không thắng. Promise đã có kết quả thì không gì
  đổi được nữa.

wrong: Nothing: `reject` throws, and the process crashes
wrong.vi: Không gì cả: `reject` ném lỗi và process crash
because: Settling a promise again is not an error. The call simply does
  nothing.
because.vi: Trả kết quả lần nữa cho promise không phải là lỗi. Lời gọi đó chỉ
  đơn giản không làm gì.

wrong: `paid`, then an unhandled rejection
wrong.vi: `paid`, rồi một rejection không ai xử lý
because: The late `reject` rejects nothing, so there is nothing for Node to
  report.
because.vi: Lần `reject` đến muộn không reject được gì, nên Node không có gì để
  báo.

explanation: Only `paid`. A promise settles once: the first call decides, and
  `resolve` does not end the function. A later `reject`, or a throw in the
  executor, is dropped with no error and no warning.
explanation.vi: Chỉ `paid`. Promise chỉ có kết quả một lần: lời gọi đầu tiên
  quyết định, và `resolve` không kết thúc hàm. Một lần `reject` sau đó, hay một
  lỗi ném ra trong executor, bị bỏ qua mà không có lỗi hay cảnh báo nào.

stop: reaches resolve('paid')
look: promises
caption: `resolve` fulfils the promise before the amount has been checked. It
  does not end the function.
caption.vi: `resolve` làm promise fulfilled khi số tiền còn chưa được kiểm tra.
  Nó không kết thúc hàm.

stop: reaches reject(new
look: promises
caption: `reject` has been called too, and nothing has changed: the promise had
  already settled.
caption.vi: `reject` cũng đã được gọi, mà không có gì thay đổi: promise đã có
  kết quả từ trước.

stop: prints paid
look: console
caption: So the caller is told `paid`, and the error is lost without a trace.
caption.vi: Vì vậy nơi gọi nhận được `paid`, còn lỗi thì biến mất không dấu
  vết.

try: Resolve only if the amount is allowed.
try.vi: Chỉ resolve khi số tiền hợp lệ.
replace: resolve('paid');
with: if (amount <= 100) resolve('paid');
notice: Each path now settles the promise once, so the error reaches its
  handler.
notice.vi: Giờ mỗi nhánh chỉ trả kết quả một lần, nên lỗi tới được handler của
  nó.
*/
