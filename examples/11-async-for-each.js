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

question: Each `save` is awaited. When is `all saved` printed?
question.vi: Lần `save` nào cũng được `await`. Khi nào `all saved` được in ra?

explanation: First, before anything is saved. The `await` parks the little
  arrow function, not `saveAll`. Each call hands `forEach` a promise, and
  `forEach` throws it away and goes on.
explanation.vi: Đầu tiên, khi chưa có gì được lưu. `await` tạm dừng arrow
  function bên trong chứ không phải `saveAll`. Mỗi lần gọi, `forEach` nhận về
  một promise, rồi bỏ đó và đi tiếp.

try: Keep the promises, and wait for all of them.
try.vi: Giữ lại các promise và chờ tất cả.
replace: names.forEach(async (n) => await save(n));
with: await Promise.all(names.map(save));
notice: `all saved` is last, and both saves still overlap. A `for…of` loop
  with `await` would do them one at a time.
notice.vi: `all saved` đứng cuối, mà hai lần lưu vẫn diễn ra cùng lúc. Dùng
  `for…of` với `await` thì chúng sẽ chạy lần lượt.
*/
