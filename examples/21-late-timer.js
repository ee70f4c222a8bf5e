const start = Date.now();

setTimeout(function alarm() {
  const late = Date.now() - start >= 200;
  console.log(late ? 'late' : 'on time');
}, 50);

while (Date.now() - start < 200) {}
console.log('work done');

/* lesson
format: 1
chapter: Timers
chapter.vi: Timer
title: What a delay promises
title.vi: Độ trễ hứa hẹn điều gì

axis: time
question: The alarm is set for 50 ms, and the script works for 200 ms. When
  does the alarm ring?
question.vi: Alarm được hẹn sau 50 ms, còn script làm việc mất 200 ms. Khi nào
  alarm reo?

explanation: After 200 ms. A delay says when a timer becomes due, not when it
  runs. The loop can only notice a due timer between callbacks, so one slow
  callback makes every timer, and every request, late.
explanation.vi: Sau 200 ms. Độ trễ chỉ cho biết khi nào timer đến hạn, không
  phải khi nào nó chạy. Event loop chỉ nhận ra timer đến hạn vào giữa các
  callback, nên một callback chậm sẽ kéo mọi timer và mọi request trễ theo.

try: Cut the work down to 10 ms.
try.vi: Rút công việc xuống còn 10 ms.
replace: start < 200
with: start < 10
notice: The script ends in good time, poll sleeps through what is left of the
  50 ms, and the alarm is on time.
notice.vi: Script xong sớm, poll ngủ nốt phần còn lại của 50 ms, và alarm reo
  đúng giờ.
*/
