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

question: Coffee is ordered first and takes 300 ms. When does the tea start,
  and which drink is ready first?
question.vi: Cà phê được gọi trước và mất 300 ms. Khi nào trà bắt đầu được
  pha, và món nào xong trước?

explanation: The tea starts at once and is ready first. `await` parks only the
  function that it is in: `brew` leaves the stack, and its caller carries on.
  When the promise settles, the rest of the function is queued as a microtask.
explanation.vi: Trà được pha ngay và xong trước. `await` chỉ tạm dừng hàm chứa
  nó: `brew` rời call stack, còn nơi gọi nó vẫn chạy tiếp. Khi promise có kết
  quả, phần còn lại của hàm được xếp vào hàng đợi microtask.

try: Make the caller wait for the coffee too.
try.vi: Bắt cả nơi gọi cũng phải chờ cà phê.
replace: brew('coffee', 300);
with: await brew('coffee', 300);
try-module: esm
notice: Now the drinks are made one after the other, in 400 ms instead of 300.
notice.vi: Giờ hai món được pha lần lượt, mất 400 ms thay vì 300 ms.
*/
