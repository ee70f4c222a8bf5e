const timers = require('node:timers/promises');
const controller = new AbortController();

async function job(name, signal) {
  const outcome = await timers
    .setTimeout(300, 'finished', { signal })
    .catch(() => 'stopped');
  console.log(name, outcome);
}

job('A');
job('B', controller.signal);
setTimeout(function cancel() {
  controller.abort();
  console.log('abort returned');
}, 100);

/* lesson
format: 1
chapter: Many things at once
chapter.vi: Nhiều việc cùng lúc
title: Cancelling with AbortController
title.vi: Hủy bằng AbortController
keywords: AbortSignal, AbortError, cancel a promise, cancellation
keywords.vi: hủy promise, hủy tác vụ, tín hiệu hủy

question: An `AbortController` has a `signal`, through which `abort()` asks
  work to stop. Two jobs take 300 ms each, and it is called at 100 ms. What is
  printed?
question.vi: `AbortController` có một `signal`, qua đó `abort()` yêu cầu công
  việc dừng lại. Hai việc đều mất 300 ms, và `abort()` được gọi lúc 100 ms.
  Chương trình in gì?

right: `abort returned`, `B stopped`, `A finished`
right.vi: `abort returned`, `B stopped`, `A finished`
because: Only B has the signal, and it hears of its rejection in a microtask.
because.vi: Chỉ B có signal, và nó nhận tin bị reject trong một microtask.

wrong: `B stopped`, `abort returned`, `A finished`
wrong.vi: `B stopped`, `abort returned`, `A finished`
because: `abort()` clears the timer at once, but a promise’s callback always
  waits for the stack to empty.
because.vi: `abort()` hủy timer ngay, nhưng callback của promise luôn phải chờ
  stack trống.

wrong: `abort returned`, `A stopped`, `B stopped`
wrong.vi: `abort returned`, `A stopped`, `B stopped`
because: A controller reaches only the work that was given its signal.
because.vi: Controller chỉ tác động tới công việc được trao signal của nó.

wrong: `abort returned`, `A finished`, `B stopped`
wrong.vi: `abort returned`, `A finished`, `B stopped`
because: An aborted job does not wait out its time. Its timer is cleared on the
  spot.
because.vi: Việc bị hủy không chờ cho hết giờ. Timer của nó bị gỡ ngay lập tức.

explanation: A promise cannot be cancelled, but the work behind it can listen
  to a signal. `abort()` tells those listeners at once. B’s timer is cleared,
  and its promise rejects with an `AbortError`. A was not given the signal, so
  it runs to its end.
explanation.vi: Không thể hủy một promise, nhưng công việc phía sau nó có thể
  nghe một signal. `abort()` báo ngay cho những ai đang nghe. Timer của B bị
  gỡ, và promise của nó bị reject với `AbortError`. A không được trao signal
  nên chạy đến cùng.

stop: starts setTimeout(function cancel
look: timers
caption: At 100 ms both jobs are still waiting. They look alike, but only B’s
  timer listens to the signal.
caption.vi: Lúc 100 ms cả hai việc vẫn đang chờ. Trông giống nhau, nhưng chỉ
  timer của B nghe signal.

stop: reaches controller.abort()
look: timers
caption: `abort()` calls the signal’s listeners on the spot, and Node’s
  listener clears B’s timer.
caption.vi: `abort()` gọi ngay các listener của signal, và listener của Node gỡ
  timer của B.

stop: prints B stopped
look: console
caption: B hears of it through a promise, so it could not go on until `cancel`
  had returned.
caption.vi: B nhận tin qua một promise, nên phải chờ `cancel` chạy xong mới đi
  tiếp được.

stop: prints A finished
look: console
caption: A never heard of the abort, and has used its full 300 ms.
caption.vi: A không hề biết có lệnh hủy, và đã dùng trọn 300 ms.

try: Give A the signal too.
try.vi: Trao signal cho cả A.
replace: job('A');
with: job('A', controller.signal);
notice: One signal stops both, and the process ends at 100 ms. `fetch` and many
  of Node’s functions take the same option.
notice.vi: Một signal dừng cả hai, và process kết thúc lúc 100 ms. `fetch` và
  nhiều hàm của Node cũng nhận tùy chọn này.
*/
