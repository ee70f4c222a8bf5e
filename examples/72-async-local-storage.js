const hooks = require('node:async_hooks');
const timers = require('node:timers/promises');
const user = new hooks.AsyncLocalStorage();
let current;

async function serve(name, ms) {
  current = name;
  await timers.setTimeout(ms);
  console.log(name, 'sees', current);
}

user.run('An', serve, 'An', 100);
user.run('Binh', serve, 'Binh', 200);

/* lesson
format: 1
chapter: Releases and fine print
chapter.vi: Các phiên bản và chuyện bên lề
title: Whose request is this?
title.vi: Request này của ai?

question: Two requests each note their user in `current`, wait, and read it
  back. What does each one see?
question.vi: Hai request cùng ghi tên người dùng vào `current`, chờ một lúc
  rồi đọc lại. Mỗi request thấy tên ai?

explanation: Both see `Binh`. One thread means that nothing changes between
  two statements, but at an `await` other code runs. While An’s request is
  parked, Binh’s overwrites the variable that they share.
explanation.vi: Cả hai đều thấy `Binh`. Chỉ có một thread nên giữa hai câu
  lệnh không ai chen vào được, nhưng tại `await` thì code khác được chạy.
  Trong lúc request của An tạm dừng, request của Bình đã ghi đè biến dùng
  chung.

try: Read the name from the `AsyncLocalStorage` instead.
try.vi: Đọc tên từ `AsyncLocalStorage` thay cho biến chung.
replace: 'sees', current
with: 'sees', user.getStore()
notice: Each sees its own name. The value given to `run` travels with every
  callback and `await` that starts inside it.
notice.vi: Mỗi request thấy đúng tên của mình. Giá trị truyền cho `run` đi
  theo mọi callback và `await` bắt đầu từ bên trong nó.
*/
