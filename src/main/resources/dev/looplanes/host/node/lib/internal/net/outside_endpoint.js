'use strict';
// The server's end of a connection from a client outside the process, which has sent one request.

const Endpoint = require('internal/net/endpoint');
const { Buffer } = require('buffer');

/**
 * @typedef {object} Client See host.node.clients.Client. Times are in nanoseconds.
 * @property {string} name Its method and path.
 * @property {() => string} message
 * @property {() => number} closesAt When the server would hear of a close that the client makes now.
 * @property {() => void} onRead
 * @property {(bytes: Uint8Array) => boolean} onBytes True if it closes the connection at that.
 * @property {(abruptly: boolean) => void} onClose
 */

class OutsideEndpoint extends Endpoint {
  /**
   * @param {Client} client
   * @param {{ address: string, family: string, port: number }} place Where the server listens.
   * @param {number} clientPort
   */
  constructor(client, { address, family, port }, clientPort) {
    super();
    const own = { '::': '::ffff:127.0.0.1', '0.0.0.0': '127.0.0.1' }[address] ?? address;
    this.client = client;
    this.side = client.name;
    this.local = { address: own, family, port };
    this.remote = { address: own, family, port: clientPort };
    this.receive(Buffer.from(client.message()));
  }

  // The time of every callback that inherits this context counts as the request's.
  enterContext() {
    const inherited = /** @type {Map<unknown, unknown> | undefined} */ (native.getContext());
    native.setContext(new Map([[this.client, true], ...(inherited ?? [])]));
  }

  /**
   * @param {string} event
   * @param {() => void} action
   */
  announce(event, action) {
    if (event === 'end') {
      this.readiness.signalAt("socket 'end'", `${this.side} 'end'`, action, this.client.closesAt());
      return;
    }
    super.announce(event, () => {
      this.client.onRead();
      action();
    });
  }

  /**
   * @param {Uint8Array} bytes
   * @param {() => void} callback
   */
  send(bytes, callback) {
    if (this.client.onBytes(bytes)) this.receiveEnd();
    callback();
  }

  /** @param {() => void} callback */
  shutDown(callback) {
    super.shutDown(() => {
      this.client.onClose(false);
      this.receiveEnd();
      callback();
    });
  }

  /**
   * @param {boolean} abruptly
   * @param {() => void} [callback]
   */
  close(abruptly, callback) {
    this.client.onClose(abruptly);
    super.close(abruptly, callback);
  }
}

module.exports = OutsideEndpoint;
