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
keywords: AsyncLocalStorage, async context, async_hooks, request id, shared
  state, global variable
keywords.vi: ngữ cảnh, biến dùng chung, biến toàn cục

question: Two requests each note their user in `current`, wait, and read it
  back. What does each one see?
question.vi: Hai request cùng ghi tên người dùng vào `current`, chờ một lúc
  rồi đọc lại. Mỗi request thấy tên ai?

wrong: An sees An, and Binh sees Binh
wrong.vi: An thấy An, Binh thấy Binh
because: There is one `current` for both. `await` keeps a function’s own
  variables, not those that it shares.
because.vi: Chỉ có một `current` cho cả hai. `await` giữ các biến riêng của
  hàm, không giữ biến dùng chung.

right: Both see Binh
right.vi: Cả hai thấy Binh

wrong: Both see An
wrong.vi: Cả hai thấy An
because: Binh’s request does not wait for An’s to end. It starts, and writes,
  at An’s `await`.
because.vi: Request của Binh không chờ request của An xong. Nó bắt đầu và ghi
  đè ngay khi An gặp `await`.

explanation: Both see `Binh`. One thread means that nothing changes between
  two statements, but at an `await` other code runs. While An’s request is
  parked, Binh’s overwrites the variable that they share.
explanation.vi: Cả hai đều thấy `Binh`. Chỉ có một thread nên giữa hai câu
  lệnh không ai chen vào được, nhưng tại `await` thì code khác được chạy.
  Trong lúc request của An tạm dừng, request của Bình đã ghi đè biến dùng
  chung.

stop: 2nd reaches await timers
look: promises
caption: An’s request has written `'An'` in `current`. Now it is parked, and
  other code may run.
caption.vi: Request của An đã ghi `'An'` vào `current`. Giờ nó tạm dừng, và
  code khác được chạy.

stop: 2nd queues await timers
look: stack
caption: Binh’s request has written `'Binh'` in the same variable, while An’s
  still waits.
caption.vi: Request của Binh vừa ghi `'Binh'` vào chính biến đó, trong khi
  request của An còn đang chờ.

stop: prints An sees
look: console
caption: An’s request resumes and reads what is there now: somebody else’s
  name.
caption.vi: Request của An chạy tiếp và đọc giá trị hiện có: tên của người
  khác.

try: Read the name from the `AsyncLocalStorage` instead, which keeps a value
  for each request.
try.vi: Đọc tên từ `AsyncLocalStorage`, nơi giữ riêng một giá trị cho mỗi
  request, thay cho biến chung.
replace: 'sees', current
with: 'sees', user.getStore()
notice: Each sees its own name. The value given to `run` travels with every
  callback and `await` that starts inside it.
notice.vi: Mỗi request thấy đúng tên của mình. Giá trị truyền cho `run` đi
  theo mọi callback và `await` bắt đầu từ bên trong nó.
*/
