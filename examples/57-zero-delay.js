setTimeout(() => console.log('1 ms'), 1);
setTimeout(() => console.log('0 ms'), 0);

/* lesson
format: 1
chapter: In the browser
chapter.vi: Trong trình duyệt
title: A delay of zero
title.vi: Độ trễ bằng không
runtime: browser

question: Two timers in a page, one millisecond apart. Which runs first, and
  would Node agree?
question.vi: Hai timer trong một trang web, chênh nhau một mili giây. Cái nào
  chạy trước, và Node có cho cùng kết quả không?

explanation: `0 ms`. In Chromium a delay of 0 really is 0: the callback joins
  the task queue at once, while the other has still to fall due. Timers are
  not part of JavaScript, so each runtime has rules of its own.
explanation.vi: `0 ms`. Trong Chromium, độ trễ 0 đúng là 0: callback vào hàng
  đợi task ngay, trong khi timer kia còn phải chờ đến hạn. Timer không thuộc
  về ngôn ngữ JavaScript, nên mỗi runtime có quy tắc riêng.

try: Run the same two lines on Node.
try.vi: Chạy đúng hai dòng này trên Node.
try-runtime: node
notice: The order is reversed. Node turns 0 into 1, so the two share a list
  and run as they were written.
notice.vi: Thứ tự đảo ngược. Node đổi 0 thành 1, nên hai timer nằm chung một
  danh sách và chạy theo thứ tự được viết.
*/
