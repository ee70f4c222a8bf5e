package dev.looplanes.host.node;

import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.string;

import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Property;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Frame;
import dev.looplanes.js.vm.Realm;
import dev.looplanes.trace.Environment;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/**
 * The names that a release does not have yet. The program finds them missing, while the library,
 * which is written once for all releases, still sees the members in a file marked as veiled.
 */
final class Absences {
  private static final String GLOBALS = "globals";
  private static final String MODULES = "modules";
  private static final String UNSIMULATED = "unsimulated";
  private static final String VEILED = "veiled";
  private static final String MODULE_PREFIX = "node/";
  private static final Map<Environment, Absences> BY_RUNTIME = new ConcurrentHashMap<>();

  private final Map<String, Set<String>> byOwner = new TreeMap<>();

  /** Members that are not veiled but deleted, each as its owner, a dot and its name. */
  private final Set<String> deleted = new TreeSet<>();

  private Absences(Environment runtime) {
    for (String name : Release.of(runtime).absences()) {
      ResourceBundle file =
          ResourceBundle.getBundle("dev.looplanes.host.node.absent." + name, Locale.ROOT);
      for (String owner : file.keySet()) {
        List<String> names = List.of(file.getString(owner).split(" +"));
        if (!file.containsKey(VEILED)) {
          names.forEach(member -> deleted.add(owner + "." + member));
        } else if (!owner.equals(VEILED)) {
          byOwner.computeIfAbsent(owner, unused -> new TreeSet<>()).addAll(names);
        }
      }
    }
  }

  static Absences of(Environment runtime) {
    return BY_RUNTIME.computeIfAbsent(runtime, Absences::new);
  }

  private Set<String> namesIn(String owner) {
    return byOwner.getOrDefault(owner, Set.of());
  }

  boolean lacksModule(String name) {
    return namesIn(MODULES).contains(name);
  }

  boolean lacksGlobal(String name) {
    return namesIn(GLOBALS).contains(name);
  }

  boolean lacksExport(String module, String name) {
    return namesIn(MODULE_PREFIX + module).contains(name);
  }

  /** The release has this library module, but orders its events in ways that are not modelled. */
  boolean cannotSimulate(String module) {
    return namesIn(UNSIMULATED).contains(module);
  }

  /** The deleted member that an error's message says is not a function, if any. */
  Optional<String> memberMissedIn(String message) {
    return deleted.stream()
        .filter(path -> message.contains("." + nameOf(path) + " is not a function"))
        .findFirst();
  }

  /** The listener hears of each missing member that the program reads. */
  void hideGlobals(Realm realm, Consumer<String> listener) {
    for (String path : deleted) {
      ownerOf(realm, realm.global(), path).defer(owner -> owner.delete(string(nameOf(path))));
    }
    byOwner.forEach(
        (owner, names) -> {
          if (!owner.startsWith(MODULE_PREFIX)
              && !List.of(GLOBALS, MODULES, UNSIMULATED).contains(owner)) {
            hide(
                realm,
                realm.global(),
                "",
                names.stream().map(name -> owner + "." + name).toList(),
                listener);
          }
        });
    namesIn(GLOBALS).forEach(name -> realm.global().delete(string(name)));
  }

  void hideExports(Realm realm, String module, Value exports, Consumer<String> listener) {
    hide(realm, exports, module + ".", namesIn(MODULE_PREFIX + module), listener);
  }

  private static void hide(
      Realm realm, Value root, String prefix, Collection<String> paths, Consumer<String> listener) {
    for (String path : paths) {
      String known = path.contains(".") ? path : prefix + path;
      ownerOf(realm, root, path)
          .defer(owner -> veil(realm, owner, nameOf(path), () -> listener.accept(known)));
    }
  }

  private static JsObject ownerOf(Realm realm, Value root, String path) {
    List<String> steps = List.of(path.split("\\.", -1));
    Value owner = root;
    for (String step : steps.subList(0, steps.size() - 1)) {
      owner = realm.get(owner, string(step));
    }
    return realm.toObject(owner);
  }

  private static String nameOf(String path) {
    return path.substring(path.lastIndexOf('.') + 1);
  }

  private static void veil(Realm realm, JsObject object, String name, Runnable onMiss) {
    Property real = object.find(string(name));
    Builtin veil =
        Builtin.lazy(
            name,
            receiver -> {
              Frame reader = realm.stack().top();
              if (reader != null && reader.isInternal()) {
                return real == null ? UNDEFINED : real.read(receiver);
              }
              onMiss.run();
              return UNDEFINED;
            });
    object.define(veil.key(), veil.property().apply(realm));
  }
}
