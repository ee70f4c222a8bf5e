async function main() {
  console.log('waiting');
  await new Promise((resolve) => {});
  console.log('finished');
}

process.on('exit', function onExit(code) {
  console.log('exit', code);
});

main();

/* lesson
format: 1
chapter: Errors and exits
chapter.vi: Lỗi và thoát process
title: A promise that never settles
title.vi: Promise không bao giờ có kết quả

question: Nobody ever calls `resolve`. Does the process hang, crash or end?
question.vi: Không ai gọi `resolve` cả. Process sẽ treo, crash hay kết thúc?

explanation: It ends, with status 0, and never prints `finished`. A promise is
  only an object that holds callbacks. The loop stays for timers, sockets and
  pool jobs, which can bring it work, and here there are none.
explanation.vi: Nó kết thúc với mã 0, và không hề in `finished`. Promise chỉ
  là một object giữ các callback. Event loop chỉ ở lại vì timer, socket hay
  việc trong thread pool, tức những thứ có thể mang việc tới, mà ở đây thì
  không có.

try: Await `main` at the top level of an ES module.
try.vi: Hãy `await` hàm `main` ở cấp ngoài cùng của một ES module.
replace: main();
with: await main();
try-module: esm
notice: It still ends, but Node sees that the module never finished: it warns,
  and the status is 13.
notice.vi: Process vẫn kết thúc, nhưng Node nhận ra module chưa chạy xong: nó
  cảnh báo và thoát với mã 13.
*/
