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
keywords: return await, thenable, nested promise, unwrapping, extra ticks
keywords.vi: promise lồng nhau, trả về promise

question: `load` returns a promise that is already fulfilled. The chain below
  it counts turns of the microtask queue. In which order do the five lines
  print?
question.vi: `load` trả về một promise đã fulfilled. Chuỗi bên dưới đếm từng
  lượt của hàng đợi microtask. Năm dòng được in ra theo thứ tự nào?
ask: order

explanation: `loaded` comes between turns 2 and 3. `load` has a promise of its
  own, which must follow the one that it returns. That takes three microtasks:
  - one calls `then` on the returned promise
  - one copies the value across
  - the third is your callback
explanation.vi: `loaded` nằm giữa lượt 2 và 3. `load` có promise riêng, và
  promise này phải đi theo promise được return. Việc đó tốn ba microtask:
  - một cái gọi `then` trên promise được return
  - một cái chép giá trị sang
  - cái thứ ba mới là callback của bạn

stop: queues return Promise
look: microtasks
caption: `load` returns a promise, not a value. Its own promise stays pending,
  and a microtask is queued to link the two.
caption.vi: `load` trả về một promise chứ không phải giá trị. Promise riêng của
  nó vẫn pending, và một microtask được xếp hàng để nối hai cái lại.

stop: 2nd queues return Promise
look: microtasks
caption: That microtask only calls `then` on the returned promise. This queues
  a second one, behind `turn 1`.
caption.vi: Microtask đó chỉ gọi `then` trên promise được return. Việc này xếp
  thêm microtask thứ hai, đứng sau `turn 1`.

stop: queues load().then(
look: microtasks
caption: The second copies the value across. Only now is your callback queued,
  behind `turn 2`.
caption.vi: Microtask thứ hai chép giá trị sang. Đến giờ callback của bạn mới
  vào hàng, đứng sau `turn 2`.

stop: prints loaded
look: console
caption: The data was there all along, but returning it in a promise cost two
  extra turns.
caption.vi: Dữ liệu có sẵn từ đầu, nhưng trả nó về trong một promise làm tốn
  thêm hai lượt.

try: Add an `await` after `return`. Is that slower or quicker?
try.vi: Thêm `await` sau `return`. Như vậy sẽ chậm hơn hay nhanh hơn?
replace: return Promise
with: return await Promise
notice: One turn quicker: `await` unwraps the promise in a single microtask.
  Return plain `'data'` and `loaded` comes first of all.
notice.vi: Nhanh hơn một lượt: `await` lấy giá trị ra chỉ bằng một microtask.
  Nếu return thẳng `'data'` thì `loaded` đứng đầu tiên.
*/
