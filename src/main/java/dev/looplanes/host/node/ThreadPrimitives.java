package dev.looplanes.host.node;

import static dev.looplanes.host.bridge.SharedPrimitives.procedure;
import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.vm.Builtin.method;

import dev.looplanes.host.bridge.Compilation;
import dev.looplanes.host.bridge.Previews;
import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.Halt;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.Iteration;
import dev.looplanes.loop.Handles;
import dev.looplanes.trace.Resource;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The library's mailboxes and workers. */
final class ThreadPrimitives {
  /** The name of a worker's code that is in no file. */
  static final String EVALUATED = "[worker eval]";

  private final Engine engine;

  ThreadPrimitives(Engine engine) {
    this.engine = engine;
  }

  List<Builtin> rows() {
    return List.of(
        method(
            "newMailboxes",
            0,
            "",
            call -> {
              Mailbox first = Mailbox.newPair(engine);
              return call.realm().newArray(first, first.peer());
            }),
        // (mailbox, api, receiver)
        procedure("listen", call -> mailbox(call).listen(call.textAt(1), call.functionAt(2))),
        // (mailbox, kind, content, transfer list)
        procedure(
            "send",
            call -> mailbox(call).send(call.textAt(1), call.argument(2), call.argument(3), 0)),
        // (mailbox, path, source or undefined, data, arguments, transfer list): undefined if
        // there is no such file.
        method("spawn", 5, "", this::spawn),
        // Gives [mailbox, data, id], or undefined on the main thread.
        method(
            "workerFacts",
            0,
            "",
            call -> engine.worker == null ? UNDEFINED : engine.worker.facts()));
  }

  private static Mailbox mailbox(Call call) {
    return (Mailbox) call.argument(0);
  }

  private Value spawn(Call call) {
    Compilation program = programFor(call.textAt(1), call.argument(2));
    if (program == null) {
      return UNDEFINED;
    }
    List<String> arguments = new ArrayList<>();
    Iteration.over(call.realm(), call.argument(4))
        .forEach(argument -> arguments.add(Conversions.toText(argument)));
    WorkerThread worker =
        engine.threads.spawn(
            engine,
            mailbox(call),
            engine.setup.forWorker(program, arguments),
            target -> PostedMessage.pack(call.argument(3), call.argument(5), target).content());
    int id = engine.threads.lastWorkerId();
    Handles.Open handle =
        engine.loop.handles().open(Resource.WORKER, "worker " + id, engine.callbacks.origin());
    handle.noteWhile(" (busy)", () -> worker.isBusyAt(engine.clock.now()));
    JsObject control = new JsObject(null);
    control.put("id", number(id));
    Builtin.install(
        call.realm(),
        control,
        () ->
            List.of(
                procedure("terminate", stop -> worker.terminate()),
                procedure(
                    "keepAlive",
                    keep -> handle.update("worker " + id, keep.argument(0).isTruthy())),
                procedure("close", close -> handle.close())));
    return control;
  }

  private @Nullable Compilation programFor(String path, Value code) {
    if (code.isUndefined() && path.equals(engine.setup.path())) {
      return engine.setup.compilation();
    }
    try {
      if (!code.isUndefined()) {
        return engine.modules.files().parseEvaluated(EVALUATED, Conversions.toText(code));
      }
      String file = engine.modules.commonJs().find(path, path);
      return file == null ? null : engine.modules.files().load(file, "").compilation();
    } catch (JsException e) {
      throw new Halt.Unsupported(
          "a worker whose source does not load ("
              + Previews.ofError(engine.realm.thrownBy(e))
              + ")");
    }
  }
}
