package dev.looplanes.js.vm;

import static dev.looplanes.js.value.Values.UNDEFINED;

import dev.looplanes.js.compile.Op;
import dev.looplanes.js.compile.Resumption;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.PromiseJob.Role;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An async generator object. It answers its requests in order. */
public final class JsAsyncGenerator extends JsObject {
  private static final Callee RETURN = new Callee("generator.return", null);

  private record Request(Resumption mode, Value value, JsPromise answer) {}

  private final Realm realm;
  private final Frame frame;
  private final Body body;
  private final Deque<Request> requests = new ArrayDeque<>();
  private boolean busy;
  private boolean finished;

  JsAsyncGenerator(JsObject prototype, Frame frame) {
    super(prototype);
    this.realm = frame.closure.realm;
    this.frame = frame;
    this.body = new Body(frame);
  }

  public JsPromise enqueue(Resumption mode, Value value) {
    JsPromise answer = realm.promises().create();
    if (!frame.isInternal()) {
      realm.host().promiseWatcher().owes(answer, frame);
    }
    requests.add(new Request(mode, value, answer));
    serve();
    return answer;
  }

  private void serve() {
    while (!busy && !requests.isEmpty()) {
      Request request = requests.element();
      busy = true;
      finished |= request.mode != Resumption.NEXT && !frame.standsAt(Op.YIELD);
      if (!finished) {
        frame.receiveAtYield(request.mode, request.value);
        runBody(() -> realm.interpreter().start(frame));
      } else if (request.mode == Resumption.RETURN) {
        awaitReturn(request.value);
      } else if (request.mode == Resumption.THROW) {
        fail(request.value);
      } else {
        answer(UNDEFINED);
      }
    }
  }

  private void runBody(Supplier<Value> run) {
    Value result;
    try {
      result = run.get();
    } catch (JsException e) {
      finished = true;
      fail(realm.promises().rejectionFrom(e));
      return;
    }
    if (!body.isAwaiting()) {
      finished = !frame.standsAt(Op.YIELD);
      answer(result);
    }
  }

  private void awaitReturn(Value value) {
    try {
      realm
          .promises()
          .then(
              realm.promises().coerce(value), thenServe(this::answer), thenServe(this::fail), null);
    } catch (JsException e) {
      fail(realm.thrownBy(e));
    }
  }

  private JsFunction thenServe(Consumer<Value> settle) {
    return PromiseFunction.consuming(realm, Role.STEP, RETURN, settle.andThen(value -> serve()));
  }

  private void answer(Value value) {
    realm.promises().resolve(requests.remove().answer, realm.newIteratorResult(value, finished));
    busy = false;
  }

  private void fail(Value reason) {
    realm.promises().reject(requests.remove().answer, reason);
    busy = false;
  }

  private final class Body extends Coroutine {
    Body(Frame frame) {
      super(frame);
    }

    @Override
    Value whileParked() {
      return UNDEFINED;
    }

    @Override
    @Nullable JsPromise promise() {
      return requests.isEmpty() ? null : requests.element().answer;
    }

    @Override
    void resume(Value result, boolean rejected) {
      runBody(() -> proceed(result, rejected));
      serve();
    }
  }
}
