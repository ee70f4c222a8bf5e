const timers = require('node:timers/promises');
let total = 0;

async function add(price) {
  await timers.setTimeout(50);
  total += price;
}

async function checkout(prices) {
  prices.forEach(add);
  console.log('total', total);
}

checkout([10, 20]);
console.log('thank you');

/* lesson
format: 1
chapter: Promises and await
chapter.vi: Promise và await
title: Fix it: a total of zero
title.vi: Sửa lỗi: tổng bằng không
keywords: exercise, forgotten await, forEach, for of
keywords.vi: bài tập, sửa code, quên await

question: The bill should come to 30, and the thanks should follow it. Make the
  program print `total 30` and then `thank you`. Each price must still take its
  50 ms.
question.vi: Hóa đơn phải là 30, và lời cảm ơn phải đến sau. Hãy sửa để chương
  trình in `total 30` rồi `thank you`. Mỗi món vẫn phải mất 50 ms.
goal: prints total 30, thank you
keep: let total = 0
keep: await timers.setTimeout(50); … total += price
keep: console.log('total', total)
keep: checkout([10, 20])

explanation: An async function returns a promise at its first `await`, and its
  caller goes on unless it waits for that promise. Here two callers do not:
  `forEach` drops the promises of `add`, and the script drops that of
  `checkout`.
explanation.vi: Hàm async trả về một promise ngay ở `await` đầu tiên, và nơi
  gọi cứ chạy tiếp nếu không chờ promise đó. Ở đây có hai nơi không chờ:
  `forEach` bỏ qua promise của `add`, còn script bỏ qua promise của `checkout`.

stop: 2nd reaches await timers
look: promises
caption: `add(10)` pauses before it has added anything. `forEach` gets a
  promise back, and ignores it.
caption.vi: `add(10)` tạm dừng khi chưa cộng gì cả. `forEach` nhận lại một
  promise và bỏ qua nó.

stop: prints total
look: console
caption: Both calls of `add` are still paused, and nothing made `checkout` wait
  for them.
caption.vi: Cả hai lần gọi `add` vẫn đang tạm dừng, mà không có gì bắt
  `checkout` chờ chúng.

try: Use a loop that can `await`. Once `checkout` pauses, who must wait for it?
try.vi: Dùng một vòng lặp có thể `await`. Khi `checkout` tạm dừng thì ai phải
  chờ nó?
replace: prices.forEach(add);
with: for (const price of prices) await add(price);
replace: checkout([10, 20]);
  console.log('thank you');
with: checkout([10, 20]).then(function thank() {
    console.log('thank you');
  });
notice: `for…of` waits for each `add`, and `then` holds the thanks until
  `checkout` is done. Waiting has to go all the way up the callers.
notice.vi: `for…of` chờ từng lần `add`, còn `then` giữ lời cảm ơn lại đến khi
  `checkout` xong. Đã chờ thì mọi tầng gọi phía trên đều phải chờ.
*/
