const timers = require('node:timers/promises');
let balance = 100;

async function deposit(amount, ms) {
  const seen = balance;
  console.log('reads', seen);
  await timers.setTimeout(ms);
  balance = seen + amount;
  console.log('writes', balance);
}

Promise.all([
  deposit(10, 200),
  deposit(20, 100),
]).then(() => console.log('balance', balance));

/* lesson
format: 1
chapter: Many things at once
chapter.vi: Nhiều việc cùng lúc
title: Two deposits
title.vi: Hai lần nạp tiền
keywords: lost update, race condition, shared state, lock, mutex, atomic
keywords.vi: mất cập nhật, tranh chấp dữ liệu, trạng thái dùng chung, khóa

question: An account holds 100. Deposits of 10 and 20 are made together, on
  JavaScript’s one thread. What is the balance at the end?
question.vi: Tài khoản có 100. Hai khoản 10 và 20 được nạp cùng lúc, trên một
  luồng JavaScript duy nhất. Cuối cùng số dư là bao nhiêu?

wrong: 130
wrong.vi: 130
because: One thread protects only the code between two `await`s. At an `await`,
  other code may change `balance`.
because.vi: Một luồng chỉ bảo vệ được đoạn code giữa hai `await`. Tại `await`,
  code khác có thể đổi `balance`.

wrong: 120
wrong.vi: 120
because: The deposit that is written last wins, not the one that is called
  last.
because.vi: Khoản được ghi sau cùng mới thắng, không phải khoản được gọi sau
  cùng.

wrong: 100
wrong.vi: 100
because: `Promise.all` waits for both deposits before the balance is printed.
because.vi: `Promise.all` chờ cả hai khoản nạp xong rồi mới in số dư.

right: 110
right.vi: 110
because: Both read 100, and the slower one writes last.
because.vi: Cả hai cùng đọc được 100, và khoản chậm hơn ghi sau cùng.

explanation: 110. This is a lost update: both calls read 100, and the later
  write wipes out the earlier one. It takes no second thread, only an `await`
  between reading and writing. Whatever was read before an `await` may be stale
  after it.
explanation.vi: 110. Đây là lỗi mất cập nhật: cả hai lần gọi đều đọc được 100,
  và lần ghi sau xóa mất lần ghi trước. Không cần luồng thứ hai, chỉ cần một
  `await` nằm giữa đọc và ghi. Thứ gì đọc trước `await` thì sau đó đều có thể
  đã cũ.

stop: 2nd reaches await timers
look: promises
caption: The first deposit has read 100 into its own `seen`, and pauses. Other
  code may run now.
caption.vi: Khoản đầu đã đọc 100 vào biến `seen` của riêng nó, rồi tạm dừng.
  Giờ code khác có thể chạy.

stop: 4th reaches await timers
look: promises
caption: Nothing has been written yet, so the second deposit has read 100 as
  well.
caption.vi: Chưa có gì được ghi, nên khoản thứ hai cũng đọc được 100.

stop: prints writes 120
look: console
caption: The deposit of 20 wakes first, and writes 120. The other one’s `seen`
  is now out of date.
caption.vi: Khoản 20 chạy tiếp trước và ghi 120. Biến `seen` của khoản kia giờ
  đã cũ.

stop: prints writes 110
look: console
caption: The deposit of 10 adds to the 100 that it remembers, and writes over
  the 120.
caption.vi: Khoản 10 cộng vào con số 100 mà nó còn nhớ, và ghi đè lên 120.

stop: prints balance
look: console
caption: No error, and 20 is gone.
caption.vi: Không có lỗi nào, mà 20 đã biến mất.

try: Read the balance after the wait.
try.vi: Đọc số dư sau khi chờ xong.
replace: await timers.setTimeout(ms);
with:
replace: const seen = balance;
with: await timers.setTimeout(ms);
  const seen = balance;
notice: 130. With no `await` between reading and writing, nothing can come
  between them. A database needs a transaction or an atomic update for the same
  reason.
notice.vi: 130. Giữa đọc và ghi không còn `await` nên không gì chen vào được.
  Cơ sở dữ liệu cần transaction hoặc lệnh cập nhật nguyên tử cũng vì lý do này.
*/
