async function load() {
  return Promise.resolve('data');
}

load().then(() => console.log('loaded'));

Promise.resolve()
  .then(() => console.log('turn 1'))
  .then(() => console.log('turn 2'))
  .then(() => console.log('turn 3'))
  .then(() => console.log('turn 4'));

/* lesson
format: 1
chapter: Promises and await
chapter.vi: Promise và await
title: Counting microtasks
title.vi: Đếm microtask

question: The chain below counts turns of the microtask queue. Between which
  turns is `loaded` printed?
question.vi: Chuỗi bên dưới đếm từng lượt của hàng đợi microtask. `loaded`
  được in giữa hai lượt nào?

explanation: Between 2 and 3. `load` has a promise of its own, which must
  follow the one that it returns. One microtask calls `then` on the returned
  promise, a second copies the value across, and the third is your callback.
explanation.vi: Giữa lượt 2 và 3. `load` có promise riêng, và promise này phải
  đi theo promise được return. Microtask thứ nhất gọi `then` trên promise được
  return, microtask thứ hai chép giá trị sang, đến cái thứ ba mới là callback
  của bạn.

try: Add an `await` after `return`. Is that slower or quicker?
try.vi: Thêm `await` sau `return`. Như vậy sẽ chậm hơn hay nhanh hơn?
replace: return Promise
with: return await Promise
notice: One turn quicker: `await` unwraps the promise in a single microtask.
  Return plain `'data'` and `loaded` comes first of all.
notice.vi: Nhanh hơn một lượt: `await` lấy giá trị ra chỉ bằng một microtask.
  Nếu return thẳng `'data'` thì `loaded` đứng đầu tiên.
*/
