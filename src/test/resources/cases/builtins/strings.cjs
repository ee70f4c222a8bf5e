// The string methods, and the global functions on text.
function show(attempt) {
  try {
    console.log(attempt());
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}

show(() => ['abc'.at(-1), 'abc'.charAt(5), 'abc'.charCodeAt(5), '😀'.codePointAt(0), 'a'.concat(1, null), String.fromCharCode(65, 65601), String.fromCodePoint(0x1f600)]);
show(() => String.fromCodePoint(-1));
show(() => ['abcabc'.indexOf('c', 3), 'abc'.indexOf('', 9), 'abcabc'.lastIndexOf('a', 2), 'abc'.lastIndexOf(''), 'abc'.includes('bc'), 'abc'.startsWith('b', 1), 'abc'.endsWith('b', 2)]);
show(() => 'a'.startsWith(/a/));
show(() => ['abcdef'.slice(-3, -1), 'abcdef'.substring(4, 1), 'abcdef'.substr(-3, 2), 'abc'.substring(NaN), 'abc'.slice(2, 1)]);
show(() => ['5'.padStart(4, 'ab'), '5'.padEnd(3), '5'.padStart(3, ''), 'ab'.repeat(2.5), ' \n a\u00a0'.trim(), ' a '.trimStart(), ' a '.trimRight()]);
show(() => 'a'.repeat(-1));
show(() => 'x'.repeat(1e9));
show(() => ['a,b,,'.split(','), ''.split(','), ''.split(''), 'abc'.split('', 2), 'abc'.split(), 'a--b'.split('--')]);
show(() => ['aaa'.replace('a', 'b'), 'aaa'.replaceAll('aa', 'b'), 'ab'.replaceAll('', '-'), 'abc'.replace('b', "[$&$`$'$$$1$<a>$]"), 'abab'.replaceAll('b', (m, at) => at)]);
show(() => ['Tiếng Việt đẹp'.toUpperCase(), 'ĐƯỜNG'.toLowerCase(), 'straße'.toUpperCase(), 'ΟΔΟΣ'.toLowerCase(), 'ệ'.normalize('NFD').length]);
show(() => 'a'.normalize('x'));
show(() => ['a\ud800'.isWellFormed(), '😀'.isWellFormed(), 'a\ud800'.toWellFormed(), [...'a😀\ud800'].length]);
show(() => 'b A a B á à ả ã ạ ă ắ â ấ ậ Đ đ d e ê ơ ô o ö ø ư u z _ - 10 9 đa db da Ab aB ab'.split(' ').sort((a, b) => a.localeCompare(b)).join(' '));
show(() => [String.raw`a\n${1}b`, String(Symbol('s')), new String('ab').length, String([1, [2]]), typeof new String('')]);
show(() => String.prototype.trim.call(null));
show(() => String.prototype.valueOf.call(1));
show(() => [encodeURIComponent("a b&c/đ😀!'"), encodeURI('http://a/b c?d=é#f'), decodeURIComponent('%C4%91%2f+'), decodeURI('%41%2f%23')]);
show(() => decodeURIComponent('%E0%A4%A'));
show(() => decodeURIComponent('%C0%80'));
show(() => encodeURI('\ud800'));
