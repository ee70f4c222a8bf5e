package dev.looplanes.host.node;

import static dev.looplanes.js.value.Values.UNDEFINED;

import dev.looplanes.host.bridge.ModuleTracer;
import dev.looplanes.host.node.SourceModule.Status;
import dev.looplanes.js.compile.FunctionCode;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.Statement;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.vm.JsPromise;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.Trigger;
import dev.looplanes.trace.Trigger.Import.Cue;
import dev.looplanes.trace.recording.Purpose;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Runs linked modules in the order of ECMA-262's Evaluate (sec-moduleevaluation). Node runs many
 * bodies in one microtask; the trace shows each of the program's own as a callback.
 */
final class ModuleEvaluator {
  private final Engine engine;
  private final ModuleTracer tracer;
  private int lastIndex;
  private int lastAsyncOrder;

  ModuleEvaluator(Engine engine) {
    this.engine = engine;
    this.tracer = new ModuleTracer(engine.tracer);
  }

  /** Why a body runs, and the import that asks for it. */
  record Demand(Trigger trigger, @Nullable Span origin) {}

  /**
   * The listener hears, perhaps at once, when the module has finished or has its error. Without a
   * demand, the module's own body is part of the callback that is running.
   */
  void evaluate(ModuleRecord root, @Nullable Demand demand, Runnable listener) {
    Deque<SourceModule> stack = new ArrayDeque<>();
    try {
      visit(root, demand, stack);
    } catch (JsException thrown) {
      for (SourceModule module : stack) {
        module.status = Status.EVALUATED;
        module.error = thrown;
        abandon(module, thrown);
      }
      root.error = thrown;
    }
    if (root instanceof SourceModule module
        && module.error == null
        && module.cycleRoot.status == Status.EVALUATING_ASYNC) {
      module.cycleRoot.waiters.add(
          () -> {
            module.error = module.cycleRoot.error;
            listener.run();
          });
    } else {
      listener.run();
    }
  }

  /** InnerModuleEvaluation. */
  private void visit(ModuleRecord any, @Nullable Demand demand, Deque<SourceModule> stack) {
    if (any instanceof SyntheticModule module && !module.hasBegun) {
      module.hasBegun = true;
      runCommonJs(module, demand);
    }
    if (any.error != null) {
      throw any.error;
    }
    if (!(any instanceof SourceModule module) || module.status != Status.NEW) {
      return;
    }
    module.status = Status.EVALUATING;
    module.dfsIndex = lastIndex++;
    module.dfsAncestorIndex = module.dfsIndex;
    module.scope.whenSettled(() -> settled(module));
    stack.push(module);
    Set<ModuleRecord> met = new HashSet<>();
    for (Map.Entry<Statement.Import, ModuleRecord> request : module.requests.entrySet()) {
      if (met.add(request.getValue())) {
        Span span = request.getKey().span();
        visit(request.getValue(), demandAt(span), stack);
        if (request.getValue() instanceof SourceModule imported) {
          dependOn(module, imported, span);
        }
      }
    }
    if (module.pendingAsyncDependencies > 0 || module.hasTopLevelAwait()) {
      module.asyncOrder = ++lastAsyncOrder;
    }
    if (module.pendingAsyncDependencies == 0) {
      execute(module, demand);
    }
    if (module.dfsAncestorIndex == module.dfsIndex) {
      closeCycle(module, stack);
    }
  }

  private Demand demandAt(Span request) {
    return new Demand(
        new Trigger.Import(Cue.IMPORTED, request.file()), engine.threads.files().ifShown(request));
  }

  private void dependOn(SourceModule module, SourceModule imported, Span request) {
    SourceModule required = imported;
    if (imported.status == Status.EVALUATING) {
      module.dfsAncestorIndex = Math.min(module.dfsAncestorIndex, imported.dfsAncestorIndex);
    } else {
      required = imported.cycleRoot;
      if (required.error != null) {
        throw required.error;
      }
    }
    if (required.asyncOrder > 0) {
      module.pendingAsyncDependencies++;
      required.asyncParents.add(module);
      if (engine.threads.files().ifShown(request) != null
          && module.shownWaits.add(new SourceModule.Wait(required, request))
          && module.shownWaits.size() == 1) {
        showNextWait(module);
      }
    }
  }

  private static void closeCycle(SourceModule root, Deque<SourceModule> stack) {
    SourceModule member;
    do {
      member = stack.pop();
      member.status = member.asyncOrder > 0 ? Status.EVALUATING_ASYNC : Status.EVALUATED;
      member.cycleRoot = root;
    } while (!member.equals(root));
  }

  private void runCommonJs(SyntheticModule module, @Nullable Demand demand) {
    Runnable run =
        () -> {
          try {
            module.evaluate();
          } catch (JsException thrown) {
            module.error = thrown;
          }
        };
    if (module.file == null
        || engine.modules.commonJs().hasLoaded(ModulePaths.pathOf(module.url))) {
      run.run();
    } else {
      show(module.file.code(), demand, run);
    }
  }

  /** Runs a body up to its end or its first {@code await}. */
  private void execute(SourceModule module, @Nullable Demand demand) {

    show(module.file.code(), demand, () -> module.body().call(UNDEFINED));

    if (!module.hasTopLevelAwait() && module.scope.promise().state() == JsPromise.State.REJECTED) {
      throw errorOf(module);
    }
  }

  private void show(FunctionCode code, @Nullable Demand demand, Runnable body) {
    if (demand == null
        || engine.realm.stack().top() != null
        || code.header().script().isInternal()) {
      body.run();
    } else {
      Span file = code.header().span();
      engine
          .loop
          .queues()
          .goOnAs(
              new Purpose(
                  TaskKind.IMPORTED_BODY, file.file(), demand.trigger, file, demand.origin, false),
              body);
    }
  }

  private static JsException errorOf(SourceModule module) {
    JsException error = new JsException(module.scope.promise().result());
    error.setSite(module.scope.promise().rejectedAt());
    return error;
  }

  /** The loader hears of a body that awaits as any handler would: a microtask later. */
  private void settled(SourceModule module) {
    release(module);
    if (module.hasTopLevelAwait()) {
      engine.afterMicrotasks(
          1,
          () -> {
            if (module.scope.promise().state() == JsPromise.State.REJECTED) {
              fail(module, errorOf(module));
            } else if (module.status != Status.EVALUATED) {
              fulfil(module);
            }
          });
    }
  }

  /** The picture has a module wait at one import at a time, as if each were an {@code await}. */
  private void showNextWait(SourceModule module) {
    while (!module.shownWaits.isEmpty() && module.shownWaits.element().imported().asyncOrder == 0) {
      module.shownWaits.remove();
    }
    SourceModule.Wait wait = module.shownWaits.peek();
    if (wait != null && module.error == null) {
      JsPromise imported = wait.imported().scope.promise();
      tracer.waits(module.scope.promise(), imported, wait.request());
      if (imported.state() != JsPromise.State.PENDING) {
        tracer.released(module.scope.promise(), imported);
      }
    }
  }

  private static List<SourceModule> shownWaitingFor(SourceModule module) {
    return module.asyncParents.stream()
        .filter(
            parent ->
                !parent.shownWaits.isEmpty()
                    && parent.shownWaits.element().imported().equals(module))
        .distinct()
        .toList();
  }

  private void release(SourceModule module) {
    shownWaitingFor(module)
        .forEach(parent -> tracer.released(parent.scope.promise(), module.scope.promise()));
  }

  private void finish(SourceModule module) {
    module.status = Status.EVALUATED;
    module.asyncOrder = 0;
    for (SourceModule parent : shownWaitingFor(module)) {
      tracer.reacted(parent.scope.promise(), module.scope.promise());
      showNextWait(parent);
    }
  }

  private static void tellWaiters(SourceModule module) {
    module.waiters.forEach(Runnable::run);
    module.waiters.clear();
  }

  private record Ready(SourceModule module, SourceModule after) {}

  /** AsyncModuleExecutionFulfilled. */
  private void fulfil(SourceModule module) {
    finish(module);
    tellWaiters(module);
    List<Ready> ready = new ArrayList<>();
    gather(module, ready);
    ready.sort(Comparator.comparingInt(next -> next.module.asyncOrder));
    for (Ready next : ready) {
      if (next.module.status == Status.EVALUATED) {
        continue;
      }
      String awaited = next.after.file.program().source().fileName();
      try {
        execute(next.module, new Demand(new Trigger.Import(Cue.AWAITED, awaited), null));
        if (!next.module.hasTopLevelAwait()) {
          finish(next.module);
          tellWaiters(next.module);
        }
      } catch (JsException thrown) {
        fail(next.module, thrown);
      }
    }
  }

  /** GatherAvailableAncestors. */
  private static void gather(SourceModule module, List<Ready> ready) {
    for (SourceModule parent : module.asyncParents) {
      if (parent.error == null
          && parent.cycleRoot.error == null
          && --parent.pendingAsyncDependencies == 0) {
        ready.add(new Ready(parent, module));
        if (!parent.hasTopLevelAwait()) {
          gather(parent, ready);
        }
      }
    }
  }

  /** AsyncModuleExecutionRejected. */
  private void fail(SourceModule module, JsException error) {
    if (module.status == Status.EVALUATED) {
      return;
    }
    module.error = error;
    abandon(module, error);
    finish(module);
    module.asyncParents.forEach(parent -> fail(parent, error));
    tellWaiters(module);
  }

  private void abandon(SourceModule module, JsException error) {
    if (module.pendingAsyncDependencies > 0
        && module.scope.promise().state() == JsPromise.State.PENDING) {
      module.scope.abandon(engine.realm.thrownBy(error));
      release(module);
    }
  }
}
