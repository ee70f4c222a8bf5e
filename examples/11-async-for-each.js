const timers = require('node:timers/promises');

async function save(name) {
  await timers.setTimeout(100);
  console.log('saved', name);
}

async function saveAll(names) {
  names.forEach(async (n) => await save(n));
  console.log('all saved');
}

saveAll(['a', 'b']);

/* lesson
format: 1
chapter: Promises and await
chapter.vi: Promise và await
title: forEach with an async callback
title.vi: forEach với callback async
keywords: floating promise, missing await, fire and forget, array, for of
keywords.vi: quên await, promise bị thả nổi, mảng

question: `timers.setTimeout` is Node’s own `sleep`, loaded by `require`.
  `forEach` calls a function for each name, and each `save` is awaited. In
  which order do the three lines print?
question.vi: `timers.setTimeout` là hàm `sleep` có sẵn của Node, được nạp bằng
  `require`. `forEach` gọi một hàm cho từng tên, và lần `save` nào cũng được
  `await`. Ba dòng được in ra theo thứ tự nào?
ask: order

explanation: `all saved` is first, before anything is saved. The `await` parks
  the little arrow function, not `saveAll`. Each call hands `forEach` a
  promise, and `forEach` throws it away and goes on.
explanation.vi: `all saved` đứng đầu, khi chưa có gì được lưu. `await` tạm dừng
  arrow function bên trong chứ không phải `saveAll`. Mỗi lần gọi, `forEach`
  nhận về một promise, rồi bỏ đó và đi tiếp.

stop: reaches names.forEach(
look: stack
caption: `forEach` calls the arrow function for `'a'`. The `await` on this line
  belongs to that function, not to `saveAll`.
caption.vi: `forEach` gọi arrow function cho `'a'`. `await` trên dòng này thuộc
  về hàm đó, không thuộc về `saveAll`.

stop: 3rd reaches names.forEach(
look: stack
caption: So only the arrow function is parked. `saveAll` stays on the stack,
  and `forEach` ignores the promise that it gets back.
caption.vi: Nên chỉ arrow function bị tạm dừng. `saveAll` vẫn ở trên stack, còn
  `forEach` bỏ qua promise nhận được.

stop: prints all saved
look: timers
caption: `all saved` is printed while both saves still wait for their timers:
  nothing made `saveAll` wait for them.
caption.vi: `all saved` được in khi cả hai lần lưu còn đang chờ timer: không có
  gì bắt `saveAll` phải chờ chúng.

stop: prints saved b
look: console
caption: The saves end 100 ms after the program said that they had.
caption.vi: Việc lưu xong muộn 100 ms so với lúc chương trình báo là đã xong.

try: Keep the promises, and await `Promise.all`, which makes one promise that
  waits for them all.
try.vi: Giữ lại các promise và `await` `Promise.all`, hàm tạo ra một promise
  chờ tất cả chúng.
replace: names.forEach(async (n) => await save(n));
with: await Promise.all(names.map(save));
notice: `all saved` is last, and both saves still overlap. A `for…of` loop
  with `await` would do them one at a time.
notice.vi: `all saved` đứng cuối, mà hai lần lưu vẫn diễn ra cùng lúc. Dùng
  `for…of` với `await` thì chúng sẽ chạy lần lượt.
*/
