package dev.looplanes.host.node;

import dev.looplanes.loop.libuv.LibuvLoop;
import dev.looplanes.trace.Handle;
import dev.looplanes.trace.PoolJob;
import dev.looplanes.trace.Resource;
import dev.looplanes.trace.Trigger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What {@code process.getActiveResourcesInfo()} gives when output goes to files, which add no
 * handle.
 */
final class ActiveResources {
  private static final Map<Resource, String> HANDLE_NAMES =
      Map.of(
          Resource.SERVER,
          "TCPServerWrap",
          Resource.SOCKET,
          "TCPSocketWrap",
          Resource.MESSAGE_PORT,
          "MessagePort",
          Resource.WORKER,
          "MessagePort");

  private ActiveResources() {}

  static List<String> of(Engine engine) {
    LibuvLoop loop = engine.loop;
    List<String> names = new ArrayList<>();
    loop.pool()
        .outstanding()
        .map(PoolJob::trigger)
        .flatMap(ActiveResources::requestName)
        .forEach(names::add);

    loop.handles().stream()
        .filter(Handle::keepsAlive)
        .flatMap(handle -> Stream.ofNullable(HANDLE_NAMES.get(handle.kind())))
        .forEach(names::add);
    names.addAll(Collections.nCopies(loop.timers().keepingAlive(), "Timeout"));
    names.addAll(Collections.nCopies(loop.immediates().keepingAlive(), "Immediate"));
    engine.realm.charge(names.size());
    return names;
  }

  private static Stream<String> requestName(Trigger trigger) {
    if (!(trigger instanceof Trigger.Api api)) {
      return Stream.empty();
    }
    return switch (api.work()) {
      case FILE -> Stream.of(api.settlesPromise() ? "FSReqPromise" : "FSReqCallback");
      case LOOKUP -> Stream.of("GetAddrInfoReqWrap");
      case CRYPTO, COMPRESSION, STREAM -> Stream.empty();
    };
  }
}
