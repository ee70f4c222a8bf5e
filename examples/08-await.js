function sleep(ms) {
  return new Promise((r) => setTimeout(r, ms));
}

async function brew(drink, ms) {
  console.log('start', drink);
  await sleep(ms);
  console.log(drink, 'is ready');
}

brew('coffee', 300);
brew('tea', 100);
console.log('orders taken');

/* lesson
format: 1
chapter: Promises and await
chapter.vi: Promise và await
title: What waits at an await
title.vi: Gặp await thì ai phải chờ
keywords: async/await, async function, suspend, resume, continuation,
  concurrency, sequential
keywords.vi: hàm async, tạm dừng, đồng thời, tuần tự

question: An `async` function returns a promise, and may use `await` to wait
  for another. `sleep` makes a promise that a timer fulfils. In which order do
  the five lines print?
question.vi: Hàm `async` trả về một promise, và có thể dùng `await` để chờ một
  promise khác. `sleep` tạo một promise mà timer sẽ resolve. Năm dòng được in
  ra theo thứ tự nào?
ask: order

explanation: The tea starts at once and is ready first. `await` parks only the
  function that it is in: `brew` leaves the stack, and its caller carries on.
  When the promise settles, the rest of the function is queued as a microtask.
explanation.vi: Trà được pha ngay và xong trước. `await` chỉ tạm dừng hàm chứa
  nó: `brew` rời call stack, còn nơi gọi nó vẫn chạy tiếp. Khi promise có kết
  quả, phần còn lại của hàm được xếp vào hàng đợi microtask.

stop: prints start coffee
look: stack
caption: An async function starts at once, like any other. Up to its first
  `await`, nothing is put off.
caption.vi: Hàm async bắt đầu chạy ngay như mọi hàm khác. Trước `await` đầu
  tiên, không có gì bị hoãn.

stop: 3rd reaches await sleep(ms)
look: promises
caption: `await` parks `brew`: it leaves the stack and waits on the promise.
  Its caller, the script, is free to go on.
caption.vi: `await` tạm dừng `brew`: hàm rời stack và chờ promise. Nơi gọi nó,
  tức script, được chạy tiếp.

stop: prints orders taken
look: timers
caption: The script is on its last line and both drinks are under way, each
  with a timer of its own.
caption.vi: Script đã tới dòng cuối và cả hai món đều đang được pha, mỗi món có
  một timer riêng.

stop: queues await sleep(ms)
look: microtasks
caption: The tea’s timer is due first and fulfils its promise, so the rest of
  that `brew` is queued as a microtask.
caption.vi: Timer của trà đến hạn trước và resolve promise, nên phần còn lại
  của lần gọi `brew` đó vào hàng đợi microtask.

stop: prints coffee is ready
look: timeline
caption: Both drinks took 300 ms in all, not 400, because the two waits
  overlapped.
caption.vi: Cả hai món chỉ mất 300 ms chứ không phải 400, vì hai lần chờ diễn
  ra cùng lúc.

try: Make the caller wait for the coffee too.
try.vi: Bắt cả nơi gọi cũng phải chờ cà phê.
replace: brew('coffee', 300);
with: await brew('coffee', 300);
try-module: esm
notice: Now the drinks are made one after the other, in 400 ms instead of 300.
  To allow `await` outside a function, the file now runs as an ES module, a
  kind of file that a later chapter explains.
notice.vi: Giờ hai món được pha lần lượt, mất 400 ms thay vì 300 ms. Để dùng
  được `await` ngoài hàm, file giờ chạy dưới dạng ES module, một loại file mà
  chương sau sẽ giải thích.
*/
