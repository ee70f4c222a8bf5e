setTimeout(function alarm() {
  console.log('alarm');
}, 500);

console.log('waiting');

/* lesson
format: 1
chapter: The phases
chapter.vi: Các phase
title: Half a second of nothing
title.vi: Nửa giây không có việc gì

question: For 500 ms there is nothing to run. About how many times does the
  loop go round meanwhile?
question.vi: Suốt 500 ms không có gì để chạy. Trong lúc đó event loop quay
  khoảng bao nhiêu vòng?

explanation: Hardly at all. The loop does not keep asking whether the timer is
  due. Poll works out how long it is until the next timer, and asks the system
  to wake it then, or sooner if I/O arrives. A sleeping process uses no CPU.
explanation.vi: Gần như không quay. Event loop không hỏi đi hỏi lại xem timer
  đến hạn chưa. Poll tính xem còn bao lâu nữa tới timer gần nhất, rồi nhờ hệ
  điều hành đánh thức vào lúc đó, hoặc sớm hơn nếu có I/O. Process đang ngủ
  thì không tốn CPU.

try: Add an earlier timer, and watch the poll lane.
try.vi: Thêm một timer đến hạn sớm hơn và quan sát làn poll.
replace: console.log('waiting');
with: setTimeout(() => console.log('early'), 200);
  console.log('waiting');
notice: Poll sleeps twice, for about 200 ms and then 300 ms: always until the
  nearest timer.
notice.vi: Poll ngủ hai giấc, khoảng 200 ms rồi 300 ms: lần nào cũng chỉ ngủ
  tới timer gần nhất.
*/
