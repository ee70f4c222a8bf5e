// A port in use, addresses, an idle timeout, and a write too large for the kernel to take at once.
// runtimes: node node26
const net = require('node:net');

console.log(['1.2.3.4', '::1', '::ffff:1.2.3.4', '1.2.3.04', 'a:b'].map(net.isIP));
const server = net.createServer((socket) => {
  socket.setTimeout(30, () => {
    let size = 0;
    console.log('idle', socket.remoteAddress, socket.readyState);
    socket.setTimeout(0).on('data', (bytes) => { size += bytes.length; });
    socket.on('end', () => server.close(() => console.log('received', size)));
  });
});
server.listen(0, '127.0.0.1', () => {
  const { port, ...rest } = server.address();
  console.log(rest);
  net.createServer().listen(port, '127.0.0.1').on('error', (error) => {
    console.log(error.message.replace(port, 'PORT'), error.errno);
    const client = net.connect(port, '127.0.0.1', () => {
      console.log('room for more:', client.write(Buffer.alloc(8_000_000)));
      client.on('drain', () => client.end(() => console.log('drained and ended')));
    });
    console.log(client.readyState, client.pending);
  });
});
console.log(server.address());
