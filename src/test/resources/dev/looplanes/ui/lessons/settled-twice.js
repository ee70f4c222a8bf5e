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

question: Both `resolve` and `reject` are called. Is it `paid`, `declined` or
  both?
question.vi: Cả `resolve` lẫn `reject` đều được gọi. Sẽ in `paid`, `declined`
  hay cả hai?

explanation: Only `paid`. The first call decides, and `resolve` does not end
  the function. A later `reject`, or a throw in the executor, is dropped with
  no error and no warning.
explanation.vi: Chỉ `paid`. Lời gọi đầu tiên quyết định, và `resolve` không
  kết thúc hàm. Một lần `reject` sau đó, hay một lỗi ném ra trong executor, bị
  bỏ qua mà không có lỗi hay cảnh báo nào.

try: Resolve only if the amount is allowed.
try.vi: Chỉ resolve khi số tiền hợp lệ.
replace: resolve('paid');
with: if (amount <= 100) resolve('paid');
notice: Each path now settles the promise once, so the error reaches its
  handler.
notice.vi: Giờ mỗi nhánh chỉ trả kết quả một lần, nên lỗi tới được handler của
  nó.
*/
