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
keywords: pending forever, hanging promise, unsettled, exit code 13
keywords.vi: promise treo, mã thoát

question: Nobody ever calls `resolve`. Does the process hang, crash or end?
question.vi: Không ai gọi `resolve` cả. Process sẽ treo, crash hay kết thúc?

wrong: It hangs, waiting for ever
wrong.vi: Nó treo và chờ mãi
because: A pending promise keeps nothing alive. The loop stays only for things
  such as timers and sockets.
because.vi: Promise đang pending không giữ gì sống cả. Event loop chỉ ở lại vì
  những thứ như timer và socket.

right: It ends quietly after `waiting`
right.vi: Nó lặng lẽ kết thúc sau `waiting`

wrong: It crashes with an error
wrong.vi: Nó crash và báo lỗi
because: Staying pending is not an error. Nothing is thrown and nothing is
  rejected.
because.vi: Pending mãi không phải là lỗi. Không có gì bị ném ra hay bị reject.

wrong: It prints `finished`, then ends
wrong.vi: Nó in `finished` rồi kết thúc
because: A promise does not settle when its executor returns. Somebody has to
  resolve or reject it.
because.vi: Executor return không làm promise có kết quả. Phải có ai đó resolve
  hoặc reject nó.

explanation: It ends, and never prints `finished`. Its status, the number that
  a process leaves behind, is 0: success. A promise is only an object that
  holds callbacks. The loop stays for timers, sockets and pool jobs, which can
  bring it work, and here there are none.
explanation.vi: Nó kết thúc mà không in `finished`. Mã thoát, con số process để
  lại, là 0: thành công. Promise chỉ là một object giữ các callback. Event loop
  chỉ ở lại vì timer, socket hay việc trong thread pool, tức những thứ có thể
  mang việc tới, mà ở đây thì không có.

stop: 3rd reaches await new Promise
look: promises
caption: `main` is parked on a promise that nobody will settle. It waits on
  that promise, in no queue.
caption.vi: `main` tạm dừng ở một promise mà sẽ không ai resolve. Nó chờ ở
  promise đó, không nằm trong hàng đợi nào.

stop: starts process.on(
look: loop
caption: No timer, socket or pool job is left. A promise does not count, so
  Node prepares to exit.
caption.vi: Không còn timer, socket hay việc nào trong pool. Promise thì không
  được tính, nên Node chuẩn bị thoát.

stop: end
look: console
caption: The process reports success, although the second half of `main` never
  ran.
caption.vi: Process báo thành công, dù nửa sau của `main` chưa hề chạy.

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
