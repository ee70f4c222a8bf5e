const order = new Promise(function cook(done) {
  console.log('cooking');
  done('soup');
  console.log('cleaning up');
});

order.then(function eat(dish) {
  console.log('eating', dish);
});

console.log('script ends');

/* lesson
format: 1
chapter: Promises and await
chapter.vi: Promise và await
title: Inside new Promise
title.vi: Bên trong new Promise

question: The promise is resolved on line 3. Which of the four lines are
  printed before `script ends`?
question.vi: Promise được resolve ngay ở dòng 3. Trong bốn dòng, những dòng
  nào được in trước `script ends`?

explanation: `cooking` and `cleaning up`. The function given to `new Promise`
  is called at once, and resolving does not end it. Only `eat` is put off: a
  `then` callback always goes through the microtask queue, even when the value
  is already there.
explanation.vi: `cooking` và `cleaning up`. Hàm truyền cho `new Promise` được
  gọi ngay, và resolve không làm nó dừng lại. Chỉ có `eat` bị hoãn: callback
  của `then` luôn đi qua hàng đợi microtask, kể cả khi giá trị đã có sẵn.

try: Resolve the promise from a timer. When does `eat` join the queue?
try.vi: Cho một timer resolve promise. Khi nào `eat` mới vào hàng đợi?
replace: done('soup');
with: setTimeout(() => done('soup'), 100);
notice: The output is the same, but the microtask queue stays empty for 100
  ms. `then` queues nothing until the promise settles.
notice.vi: Kết quả không đổi, nhưng hàng đợi microtask trống suốt 100 ms.
  Promise chưa có kết quả thì `then` chưa xếp gì vào hàng.
*/
