const { fileURLToPath, pathToFileURL } = require('url');
const base = 'http://u:p@a.test:81/b/c?q#f';
for (const input of [
  '', '#x', '?y', 'd', '../../e/.', '//h', '\\i', 'http:j', 'HTTPS:K.test:443', ' ws://a/ệ "?ệ\'#` ',
  'http://0x7f.1', 'http://1.2.3.256', 'http://[0:0:1:0:0:0:A:0]:8', 'http://[::1]', 'http://a:99999',
  'http://', 'http://a b', 'file://localhost/a/%2E%2e/b', 'mailto:a b@c', 'db://U@Host:1', 'x:/a/../b',
]) {
  console.log(URL.parse(input, base)?.href, URL.parse(input)?.origin);
}
const url = new URL(base);
url.searchParams.append('a b', 'ệ&');
Object.assign(url, { protocol: 'https', port: 443, pathname: 'x y', hash: '', username: 'é' });
console.log(url, JSON.stringify({ url }));
url.search = 'z=1&a=2&z=3';
url.host = 'b.test:9';
url.searchParams.sort();
url.searchParams.set('z', 4);
console.log(`${url}`, url.searchParams, url.searchParams.keys(), url.searchParams.get('no'));
console.log([...new URLSearchParams('?a=%zz+%E1%BB%87&&b')], `${new URLSearchParams({ a: [1, 2] })}`);
console.log(pathToFileURL('/a b#?%é/').href, fileURLToPath('file:///a%20b'));
try {
  new URL('nope');
} catch (error) {
  console.log(error.message, { ...error });
}

const querystring = require('querystring');
console.log(querystring.parse('a=1&a=2&b=x+y%21&c&=d'));
console.log(querystring.stringify({ a: [1, 'é'], b: null, 'c d': true, e: [] }));
