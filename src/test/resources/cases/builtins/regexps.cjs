// Regular expressions, where Java's would behave otherwise.
function show(attempt) {
  try {
    console.log(attempt());
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}

show(() => /(?<y>\d{4})-(?<m>\d\d)(x)?/.exec('on 2020-03'));
show(() => [/(?:(a)|b)*/.exec('ab')[1], /(a*)*/.exec('b')[1], /(a*)+/.exec('aa')[1], /(.*)?/.exec('')[1], /(|a)*/.exec('aa')[0], /(?:(?=(a))ab|ac)/.exec('ac')[1]]);
show(() => [/(\S*)+\w/.exec('acb')[1], /(\s?)*\s/.exec(' c')[1], /^(\w*\s?)+$/.exec('a b')[1], /((a)|b)+/.exec('ab')[2]]);
show(() => [/(a)?b\1/.test('b'), /\1(a)/.test('a'), /(['"]).*?\1/.exec(`"a'b"`)[0], /^(?!.*(.).*\1)/.test('abca'), /(?<q>a)\k<q>/.test('aa')]);
show(() => [/a$/.test('a\n'), /^b/m.test('a\rb'), /./.test('\u0085'), /./s.test('\n'), /\s/.test('\u00a0'), /\bé/.test(' é'), /[^]/.test('\n'), /[]/.test('a'), /[[&&]/.test('&'), /a{,2}/.test('a{,2}')]);
show(() => ['😀'.match(/./g).length, '😀'.match(/./gu).length, /[\ud800-\udbff]/.test('😀'), /^\u{1f600}$/u.test('😀'), 'Việt 1'.match(/\p{L}+/u)[0], /ĐÀ/i.test('đà')]);
show(() => ['$10 €20'.match(/(?<=\$\s*)\d+/g), '1234567'.replace(/\B(?=(\d{3})+(?!\d))/g, ','), 'ab'.match(/(?<!a)b/)]);
show(() => { const r = /a/g; return [r.test('aa'), r.lastIndex, r.test('aa'), r.test('aa'), r.lastIndex]; });
show(() => { const r = /b/y; const first = r.test('ab'); r.lastIndex = 1; return [first, r.test('ab'), r.lastIndex, 'bbab'.replace(/b/gy, 'x')]; });
show(() => ['John Smith'.replace(/(\w+) (?<last>\w+)/, '$<last>, $1 $3 $01 $10'), 'abc'.replace(/(?:)/g, '-'), 'a1'.replace(/(x)?\d/, (...all) => JSON.stringify(all))]);
show(() => ['a1b22c'.split(/\d+/), 'a1b'.split(/(\d)/), 'abc'.split(/(?:)/), 'aBC'.split(/(?=[A-Z])/), ''.split(/a/), ''.split(/(?:)/), ',a,'.split(/,/), 'a,b,c'.split(/(,)/, 2), 'ab'.split(/a*?/), 'ab'.split(/a*/)]);
show(() => [[...'a1b2'.matchAll(/[a-z](\d)/g)].map((m) => m[1] + m.index), 'abc'.search(/c/), 'a.c'.search('.'), 'abc'.match(/x/g), 'abc'.match('b').index]);
show(() => 'a'.matchAll(/a/));
show(() => 'a'.replaceAll(/a/, ''));
show(() => /(?<a>b)(c)?/d.exec('ab').indices);
show(() => [new RegExp('a/b\n', 'ig'), new RegExp(''), new RegExp(/[/]/g, 'y'), /a/gi.flags, /a/m.multiline, RegExp('\\/').source]);
show(() => [['('], [')'], ['*'], ['a**'], ['[a'], ['[b-a]'], ['a{2,1}'], ['\\'], ['(?a)'], ['(?<1>)'], ['(?<a>)\\k<b>'], ['\\-', 'u'], ['{', 'u'], ['a{', 'u'], ['\\u1', 'u'], ['a', 'gg']].map((given) => { try { RegExp(...given); } catch (error) { return error.message; } }).join('\n'));
show(() => 'abc'.replace({ [Symbol.replace]: (text, to) => text + to }, '!'));
