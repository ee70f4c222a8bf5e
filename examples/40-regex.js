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
keywords: regex, RegExp, ReDoS, catastrophic backtracking, denial of service
keywords.vi: quay lui, regex chậm
axis: time

question: A regular expression is a pattern for text; this one means “words and
  spaces”. The name is 20 letters and a `!`. About how many ways of matching
  does `test` try, and what does the next user do meanwhile?
question.vi: Biểu thức chính quy là một mẫu để so khớp văn bản; mẫu này nghĩa
  là “các từ và dấu cách”. Cái tên gồm 20 chữ và một dấu `!`. `test` thử khoảng
  bao nhiêu cách khớp, và trong lúc đó người dùng kế tiếp làm gì?

wrong: About 20; the wait is too short to notice
wrong.vi: Khoảng 20; chờ ngắn tới mức không nhận ra
because: When a match fails, the pattern goes back and tries every other way to
  cut the letters into words.
because.vi: Khi khớp thất bại, pattern quay lui và thử mọi cách khác để cắt
  chuỗi thành từ.

right: Half a million; the next user waits
right.vi: Nửa triệu; người kế tiếp phải chờ

wrong: Half a million; the next user is served meanwhile
wrong.vi: Nửa triệu; người kế tiếp vẫn được phục vụ
because: `test` is synchronous. Being built in does not move it to another
  thread.
because.vi: `test` là hàm đồng bộ. Có sẵn trong ngôn ngữ không có nghĩa là nó
  chạy ở thread khác.

explanation: About half a million, while everybody waits. The pattern can cut
  the letters into words anywhere, and tries every cut before it gives up at
  the `!`. Each extra letter doubles the work, all on the one thread: 40
  letters stop a server for hours.
explanation.vi: Khoảng nửa triệu cách, và mọi người đều phải chờ. Pattern này
  có thể cắt chuỗi thành từ ở bất cứ đâu, và thử hết mọi cách cắt rồi mới chịu
  thua dấu `!`. Thêm một chữ là công việc gấp đôi, tất cả trên một thread: 40
  chữ đủ treo server hàng giờ.

stop: starts setTimeout(function validate
look: timers
caption: Two users are due at the same moment. `validate` goes first, and the
  next user waits for it to return.
caption.vi: Hai người dùng đến lượt cùng lúc. `validate` chạy trước, và người
  kế tiếp chờ nó return.

stop: blocks
look: timeline
caption: The `!` never matches, so the pattern goes back and tries every way to
  cut 20 letters into words. That is backtracking.
caption.vi: Dấu `!` không bao giờ khớp, nên pattern quay lui (backtracking) và
  thử mọi cách cắt 20 chữ thành từ.

stop: prints next user
look: timeline
caption: One short name held up everybody. With each letter more, that wait
  would double.
caption.vi: Một cái tên ngắn đã bắt mọi người phải chờ. Cứ thêm một chữ là thời
  gian chờ ấy gấp đôi.

try: Demand a space between words, so that there is only one way to cut.
try.vi: Bắt buộc có dấu cách giữa các từ, để chỉ còn một cách cắt.
replace: (\w+ ?)+$
with: \w+( \w+)*$
notice: The answer is the same, and the block is gone from the timeline. What
  is left is the first `console.log`, which always takes a few ms.
notice.vi: Kết quả vẫn thế, và đoạn bị chặn đã biến mất khỏi timeline. Phần
  còn lại là lần `console.log` đầu tiên, vốn luôn tốn vài ms.
*/
