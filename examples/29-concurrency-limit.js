const timers = require('node:timers/promises');
const jobs = ['A', 'B', 'C'];
const takes = { A: 400, B: 100, C: 200 };

async function runner() {
  while (jobs.length > 0) {
    const name = jobs.shift();
    const ms = takes[name];
    console.log('start', name);
    await timers.setTimeout(ms);
    console.log('end', name);
  }
}

runner();
runner();

/* lesson
format: 1
chapter: Many things at once
chapter.vi: Nhiều việc cùng lúc
title: Two at a time
title.vi: Mỗi lúc hai việc
keywords: concurrency limit, promise pool, p-limit, batch, queue
keywords.vi: giới hạn đồng thời, chạy song song, theo lô
axis: time

question: Two runners share a list of three jobs, so that at most two are under
  way at once. When does job C start?
question.vi: Hai runner dùng chung danh sách ba việc, để mỗi lúc có nhiều nhất
  hai việc đang chạy. Khi nào việc C bắt đầu?

wrong: At once, with A and B
wrong.vi: Ngay lập tức, cùng A và B
because: `await` pauses the whole function, loop and all. A runner takes no new
  job while it waits.
because.vi: `await` tạm dừng cả hàm, kể cả vòng lặp. Runner không nhận việc mới
  trong lúc chờ.

right: At 100 ms, when B ends
right.vi: Lúc 100 ms, khi B xong
because: The runner that is free first takes the next job.
because.vi: Runner nào rảnh trước sẽ nhận việc kế tiếp.

wrong: At 400 ms, when both A and B have ended
wrong.vi: Lúc 400 ms, khi cả A và B đã xong
because: That is how batches with `Promise.all` behave. These runners do not
  wait for each other.
because.vi: Đó là khi chạy theo lô bằng `Promise.all`. Các runner này không chờ
  nhau.

wrong: At 500 ms, after A and then B
wrong.vi: Lúc 500 ms, sau A rồi đến B
because: `await` does not hold up the caller, so the second runner starts
  without waiting for the first.
because.vi: `await` không giữ chân nơi gọi, nên runner thứ hai bắt đầu mà không
  chờ runner đầu.

explanation: At 100 ms. Each runner does one job at a time, so the number of
  runners is a concurrency limit: the most jobs that can be under way together.
  It spares a server a thousand requests at once. Two runners never take the
  same job, as no `await` comes between the test and `shift`.
explanation.vi: Lúc 100 ms. Mỗi runner làm từng việc một, nên số runner là giới
  hạn đồng thời: số việc tối đa chạy cùng lúc. Nhờ đó server không phải nhận cả
  nghìn request một lượt. Hai runner không thể lấy trùng việc, vì giữa bước
  kiểm tra và `shift` không có `await`.

stop: prints start B
look: stack
caption: The first runner has paused on A, so the script could start the
  second, which takes B.
caption.vi: Runner đầu đã tạm dừng ở A, nên script gọi được runner thứ hai, và
  nó nhận B.

stop: sleeps
look: timers
caption: Two timers, and both runners are paused. C is only a name in an array:
  nothing has started it.
caption.vi: Có hai timer, và cả hai runner đều tạm dừng. C mới chỉ là cái tên
  trong mảng: chưa ai khởi động nó.

stop: prints start C
look: timeline
caption: B is done, so its runner goes round its loop and takes C, while A is
  still under way.
caption.vi: B đã xong, nên runner của nó lặp tiếp và nhận C, trong khi A vẫn
  đang chạy.

stop: prints end A
look: timeline
caption: 700 ms of waiting took 400 ms, with never more than two jobs at once.
caption.vi: 700 ms chờ đợi chỉ tốn 400 ms, mà không lúc nào có quá hai việc.

try: Raise the limit to three.
try.vi: Nâng giới hạn lên ba.
replace: runner();
  runner();
with: runner();
  runner();
  runner();
notice: All three start at once, and the run still takes 400 ms: no limit can
  beat the slowest job.
notice.vi: Cả ba bắt đầu ngay, mà vẫn mất 400 ms: giới hạn cao đến đâu cũng
  không nhanh hơn việc chậm nhất.
*/
