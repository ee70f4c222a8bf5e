package dev.looplanes.host.browser;

import static dev.looplanes.host.bridge.SharedPrimitives.procedure;
import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.string;
import static dev.looplanes.js.vm.Builtin.method;

import dev.looplanes.host.bridge.MemberList;
import dev.looplanes.host.bridge.SharedPrimitives;
import dev.looplanes.host.bytes.BytePrimitives;
import dev.looplanes.host.bytes.CryptoPrimitives;
import dev.looplanes.js.compile.Gist;
import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Call;
import dev.looplanes.loop.Handles;
import dev.looplanes.loop.page.Listeners;
import dev.looplanes.loop.page.PageTask;
import dev.looplanes.loop.page.Priority;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Resource;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.Trigger;
import dev.looplanes.trace.recording.Purpose;
import java.util.List;
import java.util.stream.Stream;

/**
 * {@code native}: what the page's JavaScript library gets from Java. A label is a string or the
 * program's callback, and a delay is in milliseconds.
 */
final class PagePrimitives {
  private static final int WORK_PER_TASK = 600;

  /** Making an event and walking its listeners takes several times what a plain task does. */
  private static final int WORK_PER_EVENT = 3000;

  private final Page page;

  PagePrimitives(Page page) {
    this.page = page;
  }

  List<Builtin> rows() {
    return Stream.of(
            SharedPrimitives.rows(page.realm, page.refusals, page::note),
            page.otherHosts.rows(),
            BytePrimitives.rows(),
            new CryptoPrimitives(page.realm, page::randomBytes).rows(),
            own())
        .flatMap(List::stream)
        .toList();
  }

  private List<Builtin> own() {
    return List.of(
        Builtin.constant("baseUrl", "", string(PageSetup.ORIGIN + "/")),
        Builtin.constant("quirks", "", new JsObject(null)),
        // (owner): the events for which Chromium's has an `on…` property
        method("handledEvents", 1, "", this::handledEvents),
        // (kind, its API or priority, label, priority, delay, function): gives a function that
        // cancels it
        method("queueTask", 6, "", this::queueTask),
        // (type, label, priority, delay, generator of its listeners)
        procedure("queueEvent", this::queueEvent),
        // (milliseconds)
        procedure(
            "expectReturnIn",
            call -> page.loop.visibility().expectReturnIn(delayOf(call.argument(0)))),
        procedure("hide", call -> page.loop.visibility().hide()),
        procedure("show", call -> show()),
        // (text)
        procedure("print", call -> page.stdout(call.textAt(0))),
        // (function)
        procedure("notifyObservers", this::notifyObservers),
        // (what has changed, label)
        procedure(
            "changed",
            call ->
                page.loop
                    .frames()
                    .changed(
                        call.textAt(0), purpose(TaskKind.PAINT, Trigger.none(), call.argument(1)))),
        // (label): gives a function that takes a new label
        method("standIn", 1, "", this::standIn),
        // (prototype, keeper)
        method(
            "newView",
            2,
            "",
            call -> new View(page.realm, page.realm.toObject(call.argument(0)), call.argument(1))),
        // (error): the fields of its event
        method("factsOf", 1, "", call -> page.errors.factsOf(call.argument(0))),
        // (error, the promise if it is a rejection)
        procedure("logUncaught", call -> page.errors.log(call.argument(0), call.argument(1))));
  }

  private Value handledEvents(Call call) {
    return page.realm.newArray(
        MemberList.of(Environment.BROWSER).namesOf(call.textAt(0)).stream()
            .filter(name -> name.startsWith("on"))
            .map(name -> string(name.substring("on".length())))
            .toList());
  }

  private Purpose purpose(TaskKind kind, Trigger trigger, Value label) {
    page.realm.meter().spendOverhead(WORK_PER_TASK);
    return page.callbacks.shownPurposeOf(kind, label, trigger);
  }

  private Value queueTask(Call call) {
    TaskKind kind = TaskKind.valueOf(call.textAt(0));
    Trigger trigger =
        kind == TaskKind.IO
            ? new Trigger.Api(call.textAt(1), Trigger.Api.Work.STREAM, true)
            : new Trigger.Posted(call.textAt(1));
    Purpose purpose = purpose(kind, trigger, call.argument(2));
    PageTask task =
        page.loop
            .tasks()
            .add(
                purpose,
                Priority.valueOf(call.textAt(3)),
                delayOf(call.argument(4)),
                Listeners.only(purpose, page.calling(call.functionAt(5), UNDEFINED)));
    return page.realm.newFunction(
        "cancel",
        0,
        unused -> {
          page.loop.tasks().cancel(task);
          return UNDEFINED;
        });
  }

  private static long delayOf(Value millis) {
    return (long) Math.max(0, Math.min(Conversions.toInteger(millis), Integer.MAX_VALUE));
  }

  private void queueEvent(Call call) {
    page.realm.meter().spendOverhead(WORK_PER_EVENT);
    Priority priority = Priority.valueOf(call.textAt(2));
    Purpose purpose =
        priority == Priority.LOADING
            ? Purpose.emitting(TaskKind.EVENT, call.textAt(0))
            : purpose(TaskKind.EVENT, Trigger.Emitted.named(call.textAt(0)), call.argument(1));
    page.loop
        .tasks()
        .add(
            purpose,
            priority,
            delayOf(call.argument(3)),
            page.listenersFrom(call.argument(4), purpose.origin()));
  }

  private void show() {
    page.loop.visibility().show();
    page.loop.frames().resume();
  }

  private void notifyObservers(Call call) {
    page.loop
        .queues()
        .addMicrotask(
            purpose(TaskKind.OBSERVERS, Trigger.none(), string("MutationObserver")),
            Event.Queued.Cause.CALL,
            page.calling(call.functionAt(0), UNDEFINED));
  }

  private Value standIn(Call call) {
    Handles.Open shown =
        page.loop
            .standIns()
            .open(Resource.STAND_IN, Gist.shorten(call.textAt(0)), page.callbacks.origin());
    return page.realm.newFunction(
        "relabel",
        1,
        relabel -> {
          shown.update(Gist.shorten(relabel.textAt(0)), true);
          return UNDEFINED;
        });
  }
}
