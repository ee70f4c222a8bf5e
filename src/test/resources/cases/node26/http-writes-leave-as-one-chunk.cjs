// Node 26 joins what is written in one go, and calls back before 'finish'.
// runtimes: node26 node
const http = require('node:http');

const server = http.createServer((request, response) => {
  response.on('finish', () => console.log('finish', response.writableFinished));
  response.write('a', () => console.log('a written'));
  response.write('b');
  response.end('c', (...args) => console.log('ended', args));
  console.log('finished at once:', response.writableFinished);
});
server.listen(0, '127.0.0.1', () => {
  http.get({ host: '127.0.0.1', port: server.address().port, agent: false }, (answer) => {
    answer.on('data', (chunk) => console.log(`data ${chunk}`)).on('end', () => server.close());
  });
});
