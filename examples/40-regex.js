const WORDS = /^(\w+ ?)+$/;
const name = 'a'.repeat(20) + '!';

setTimeout(function validate() {
  console.log('valid:', WORDS.test(name));
}, 0);
setTimeout(() => console.log('next user'), 1);

/* lesson
format: 1
chapter: Blocking the loop
chapter.vi: Chặn event loop
title: One regular expression
title.vi: Chỉ một biểu thức chính quy

axis: time
question: The name has 21 characters. About how many ways does `test` try
  before it answers, and what does the next user do meanwhile?
question.vi: Cái tên chỉ có 21 ký tự. `test` phải thử khoảng bao nhiêu cách
  mới trả lời được, và trong lúc đó người dùng kế tiếp làm gì?

explanation: About half a million, while everybody waits. The pattern can cut
  the letters into words anywhere, and tries every cut before it gives up at
  the `!`. Each extra letter doubles the work, all on the one thread: 40
  letters stop a server for hours.
explanation.vi: Khoảng nửa triệu cách, và mọi người đều phải chờ. Pattern này
  có thể cắt chuỗi thành từ ở bất cứ đâu, và thử hết mọi cách cắt rồi mới chịu
  thua dấu `!`. Thêm một chữ là công việc gấp đôi, tất cả trên một thread: 40
  chữ đủ treo server hàng giờ.

try: Demand a space between words, so that there is only one way to cut.
try.vi: Bắt buộc có dấu cách giữa các từ, để chỉ còn một cách cắt.
replace: (\w+ ?)+$
with: \w+( \w+)*$
notice: The answer is the same, and the block is gone from the timeline. What
  is left is the first `console.log`, which always takes a few ms.
notice.vi: Kết quả vẫn thế, và đoạn bị chặn đã biến mất khỏi timeline. Phần
  còn lại là lần `console.log` đầu tiên, vốn luôn tốn vài ms.
*/
