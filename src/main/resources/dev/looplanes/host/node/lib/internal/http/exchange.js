'use strict';
// A client request's time on a socket: from getting one, through the response, to giving it back.

const incoming = require('internal/http/incoming');
const { LINK, listenerOf } = require('internal/net/socket');
const { POOL } = require('internal/http/agent');
const { Parser } = require('internal/http/parser');
const { WIRE } = require('internal/http/outgoing');

const { nextTick } = native.process;
const hangUp = () => incoming.connectionReset('socket hang up');

class Exchange {
  #parser;
  #context = native.getContext();
  #failed = false;
  #timedOut = false;
  #listeners = {
    data: (bytes) => this.#onBytes(bytes),
    drain: () => this.request[WIRE].onDrain(),
    end: () => this.#onEnd(),
    error: (error) => this.#fail(error),
    close: () => this.#onClose(),
    timeout: () => this.#onTimeout(),
  };

  constructor(request, place) {
    this.request = request;
    this.place = place;
    this.#parser = new Parser(request.method);
  }

  take(socket, isReused) {
    this.request.reusedSocket = isReused;
    const useSocket = () => (this.request.destroyed ? this.#giveUp(socket) : this.#begin(socket));
    nextTick(useSocket);
  }

  #giveUp(socket) {
    const { request } = this;
    request.agent[POOL].takeBack(socket, this.place);
    if (request.errored || !request.aborted) request.emit('error', request.errored ?? hangUp());
    request[WIRE].close();
  }

  #begin(socket) {
    const { request } = this;
    request.socket = socket;
    if (!socket.destroyed) socket[LINK].endpoint.readiness.context = this.#context;
    socket[LINK].dataLabel = () =>
      listenerOf(request, 'response') ?? `response for ${this.place.api}`;
    for (const [event, listener] of Object.entries(this.#listeners)) socket.on(event, listener);
    if (request.timeout !== undefined) socket.setTimeout(request.timeout);
    request.emit('socket', socket);
    request[WIRE].flush();
  }

  #onBytes(bytes) {
    const { request } = this;
    this.#parser.feed(bytes);
    for (let part = this.#parser.next(); part !== null; part = this.#parser.next()) {
      if (part.error) {
        request.socket.destroy();
        this.#fail(part.error);
      } else if (part.head) {
        this.#onHead(part);
      } else if (part.body) {
        incoming.addBody(request.res, part.body);
      } else {
        incoming.endBody(request.res);
        request.socket.off('data', this.#listeners.data);
        return;
      }
    }
  }

  #onHead({ head, keepAlive }) {
    const { request } = this;
    if (head.statusCode < 200) native.unsupported('an informational HTTP response');
    const response = Object.assign(new incoming.IncomingMessage(request.socket), head, {
      req: request,
    });
    request.res = response;
    request.shouldKeepAlive &&= keepAlive;
    response.on('end', () => this.#onResponseEnd());
    if (request.aborted || !request.emit('response', response)) incoming.discardBody(response);
  }

  #onResponseEnd() {
    const { request } = this;
    if (!request.shouldKeepAlive) {
      if (request.socket.writable) request.socket.destroySoon();
    } else if (!request.writableFinished) {
      request.once('finish', () => request.destroyed || this.#release());
    } else if (!request.res.aborted) {
      this.#release();
    }
  }

  #release() {
    const { request } = this;
    const { socket, res: response } = request;
    for (const [event, listener] of Object.entries(this.#listeners)) socket.off(event, listener);
    socket[LINK].dataLabel = null;
    request.destroyed = true;
    response.socket = null;
    const freeSocket = () => {
      request[WIRE].close();
      request.agent[POOL].takeBack(socket, this.place, response.headers['keep-alive']);
    };
    nextTick(freeSocket);
  }

  #onTimeout() {
    if (!this.#timedOut) this.request.emit('timeout');
    this.#timedOut = true;
    this.request.res?.emit('timeout');
  }

  #fail(error) {
    this.#failed = true;
    this.request.emit('error', error);
  }

  #onEnd() {
    const { request } = this;
    if (!request.res && !this.#failed) this.#fail(hangUp());
    if (this.#parser.endsAtClose) incoming.endBody(request.res);
    request.socket.destroy();
  }

  #onClose() {
    const { request } = this;
    const response = request.res;
    request.destroyed = true;
    if (response?.readable && !response.complete)
      response.destroy(incoming.connectionReset('aborted'));
    if (!response && !this.#failed) this.#fail(hangUp());
    request[WIRE].close();
  }
}

module.exports = Exchange;
