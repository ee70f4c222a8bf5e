function square(n) {
  return n * n;
}

function report(n) {
  console.log('squared:', square(n));
}

setTimeout(function later() {
  report(3);
}, 0);

report(2);
console.log('script ends');

/* lesson
format: 1
chapter: First steps
chapter.vi: Những bước đầu
title: The call stack
title.vi: Call stack

question: The timer is set first, with a delay of 0. Where does `squared: 9`
  come among the three lines?
question.vi: Timer được đặt trước tiên, với độ trễ 0. Dòng `squared: 9` đứng
  thứ mấy trong ba dòng?

explanation: Last. A call goes on the stack and a return takes it off, and no
  callback can start until the stack is empty. So running code is never
  interrupted, a rule called run to completion. `setTimeout` only leaves
  `later` for the loop to find.
explanation.vi: Cuối cùng. Gọi hàm thì đẩy lên call stack, return thì lấy ra,
  và không callback nào được chạy khi stack chưa rỗng. Vì vậy code đang chạy
  không bao giờ bị chen ngang (run to completion). `setTimeout` chỉ gửi
  `later` lại cho event loop.

try: Keep the script busy until the timer is long overdue. Can it get in now?
try.vi: Bắt script bận đến khi timer quá hạn từ lâu. Lần này timer có chen vào
  được không?
replace: report(2);
with: for (let i = 0; i < 2e8; i++) {}
  report(2);
notice: The order is the same. The timer is marked late, and still waits for
  the stack to empty.
notice.vi: Thứ tự vẫn vậy. Timer bị đánh dấu là trễ, nhưng vẫn phải chờ call
  stack rỗng.
*/
