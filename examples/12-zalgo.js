let cached;
function load(callback) {
  if (cached) return callback();
  cached = true;
  setTimeout(callback, 50);
}

function ask(n) {
  load(() => console.log('answer', n));
  console.log('asked', n);
}

ask(1);
setTimeout(() => ask(2), 200);

/* lesson
format: 1
chapter: Promises and await
chapter.vi: Promise và await
title: Zalgo and the cache
title.vi: Zalgo và cache
keywords: cache hit, cache miss, sometimes synchronous, sync or async callback,
  API design
keywords.vi: lúc đồng bộ lúc bất đồng bộ, bộ nhớ đệm

question: `load` has a cache: it remembers its answer, so only the first call
  has to wait. `ask` is called twice, 200 ms apart. In which order do the four
  lines print?
question.vi: `load` có cache: nó nhớ kết quả, nên chỉ lần gọi đầu mới phải chờ.
  `ask` được gọi hai lần, cách nhau 200 ms. Bốn dòng được in ra theo thứ tự
  nào?
ask: order

explanation: `asked 1` comes before its answer, but `asked 2` after. With an
  empty cache `load` calls back later, and with a full one it calls back before
  it returns. A caller cannot be right for both. This bug is nicknamed Zalgo:
  call back always at once, or always later.
explanation.vi: `asked 1` đứng trước câu trả lời của nó, còn `asked 2` lại đứng
  sau. Khi cache trống, `load` gọi callback sau; khi cache đã có, nó gọi ngay
  trước khi return. Code bên ngoài không biết đường nào mà lần. Lỗi này có biệt
  danh Zalgo: hãy luôn gọi ngay, hoặc luôn gọi sau.

stop: queues setTimeout(callback
look: timers
caption: The cache is empty, so `load` leaves the callback with a timer and
  returns.
caption.vi: Cache còn trống, nên `load` gửi callback cho một timer rồi return.

stop: prints answer 1
look: console
caption: The first answer is asynchronous: it comes after `ask` has ended.
caption.vi: Câu trả lời đầu tiên là bất đồng bộ: nó đến sau khi `ask` đã chạy
  xong.

stop: prints answer 2
look: stack
caption: Now the cache is full, and `load` calls the callback itself, while
  `ask` is still on the stack.
caption.vi: Giờ cache đã có, và `load` tự gọi callback ngay, khi `ask` vẫn còn
  trên stack.

stop: prints asked 2
look: console
caption: The same function has printed its two lines in both orders, because
  `load` is only sometimes asynchronous.
caption.vi: Cùng một hàm mà in hai dòng theo hai thứ tự khác nhau, vì `load`
  lúc thì bất đồng bộ, lúc thì không.

try: Put the cached answer off with `process.nextTick`.
try.vi: Dùng `process.nextTick` để hoãn kết quả lấy từ cache.
replace: callback();
with: process.nextTick(callback);
notice: Both calls now ask first and answer after, and the cached answer still
  needs no turn of the loop.
notice.vi: Giờ lần nào cũng hỏi trước, đáp sau, mà kết quả từ cache vẫn không
  phải đợi event loop quay thêm vòng nào.
*/
