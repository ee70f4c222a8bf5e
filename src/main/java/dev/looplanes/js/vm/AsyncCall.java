package dev.looplanes.js.vm;

import dev.looplanes.js.value.Thrown;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.meter.Meter;
import org.jspecify.annotations.Nullable;

/** One call of an async function, and the promise that it gives. */
final class AsyncCall extends Coroutine {
  private final Promises promises;
  private final JsPromise promise;
  private final @Nullable ModuleScope module;
  @Nullable StartedPromise started;

  AsyncCall(Frame frame) {
    super(frame);
    this.promises = frame.closure.realm.promises();
    this.module = frame.function().isModule() ? ModuleScope.of(frame) : null;
    this.promise = module == null ? promises.create() : module.promise();
    frame.closure.realm.meter().allocate(Meter.BYTES_PER_OBJECT + frame.registers.length * 4L);
    if (!frame.isInternal() && !frame.function().isFile()) {
      frame.closure.realm.host().promiseWatcher().owes(promise, frame);
      promises.starts().add(promise, frame.caller, frame.function().span());
    }
  }

  Value resolve(Value value) {
    promises.starts().finished(this, value);
    promises.resolve(promise, value);
    return settled();
  }

  Value reject(Thrown thrown) {
    promises.starts().finished(this, thrown.value);
    promises.reject(
        promise, frame.isInternal() ? thrown.value : promises.rejectionFrom(thrown.exception));
    return settled();
  }

  private Value settled() {
    if (module != null) {
      module.settled();
    }
    return promise;
  }

  @Override
  Value whileParked() {
    return promise;
  }

  @Override
  JsPromise promise() {
    return promise;
  }

  @Override
  void resume(Value result, boolean rejected) {
    proceed(result, rejected);
  }
}
