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

question: `ask` is called twice, and the second call finds the cache full. Do
  both print their two lines in the same order?
question.vi: `ask` được gọi hai lần, lần thứ hai thì cache đã có dữ liệu. Hai
  lần gọi có in hai dòng theo cùng thứ tự không?

explanation: No: `answer 2` comes before `asked 2`. On a miss `load` calls
  back later, and on a hit it calls back before it returns. A caller cannot be
  right for both. This bug is nicknamed Zalgo: call back always at once, or
  always later.
explanation.vi: Không: `answer 2` đứng trước `asked 2`. Khi cache miss, `load`
  gọi callback sau; khi cache hit, nó gọi ngay trước khi return. Code bên
  ngoài không biết đường nào mà lần. Lỗi này có biệt danh Zalgo: hãy luôn gọi
  ngay, hoặc luôn gọi sau.

try: Put the cached answer off with `process.nextTick`.
try.vi: Dùng `process.nextTick` để hoãn kết quả lấy từ cache.
replace: callback();
with: process.nextTick(callback);
notice: Both calls now ask first and answer after, and the cached answer still
  needs no turn of the loop.
notice.vi: Giờ lần nào cũng hỏi trước, đáp sau, mà kết quả từ cache vẫn không
  phải đợi event loop quay thêm vòng nào.
*/
