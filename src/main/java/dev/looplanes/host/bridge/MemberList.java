package dev.looplanes.host.bridge;

import dev.looplanes.trace.Environment;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The members that a real runtime's objects have, as recorded from it. An object is known by its
 * path, such as {@code node/fs.Stats.prototype}, or by the name of its class.
 */
public final class MemberList {
  /** What {@code typeof} gives for a member. */
  enum TypeOf {
    BIGINT,
    BOOLEAN,
    FUNCTION,
    NUMBER,
    OBJECT,
    STRING,
    SYMBOL,
    /** It varies, or could not be read. */
    UNKNOWN
  }

  /**
   * One member of an object.
   *
   * @param path the name under which its own members are listed, if they are
   */
  record Member(String name, TypeOf type, String path) {}

  private static final Map<Environment, MemberList> BY_RUNTIME = new ConcurrentHashMap<>();

  private final ResourceBundle recording;
  private final Set<String> owners = new HashSet<>();
  private final Map<String, List<Member>> byOwner = new ConcurrentHashMap<>();

  private MemberList(Environment runtime) {
    recording = ResourceBundle.getBundle("dev.looplanes.host.members." + runtime.id(), Locale.ROOT);
    for (String key : recording.keySet()) {
      owners.add(key.substring(0, key.indexOf('@')));
    }
  }

  public static MemberList of(Environment runtime) {
    return BY_RUNTIME.computeIfAbsent(runtime, MemberList::new);
  }

  public Set<String> owners() {
    return Collections.unmodifiableSet(owners);
  }

  public List<String> namesOf(String owner) {
    return membersOf(owner).stream().map(Member::name).toList();
  }

  /** Its own and those that it inherits. None if the runtime has no such object. */
  List<Member> membersOf(String owner) {
    // A program can make up a name, such as an element's, and this cache outlives its run.
    return owners.contains(owner) ? byOwner.computeIfAbsent(owner, this::read) : List.of();
  }

  /** The members that logging an instance of this prototype shows. */
  List<String> fieldsOf(String owner) {
    return entry(owner, "fields");
  }

  /** The path of a class's prototype, which is listed under the first name that the class has. */
  String prototypeOf(String owner) {
    String path = owner + ".prototype";
    return !membersOf(path).isEmpty() || parentOf(owner).isEmpty()
        ? path
        : prototypeOf(parentOf(owner));
  }

  private List<Member> read(String owner) {
    Map<String, Member> members = new LinkedHashMap<>();
    for (String link = owner; !link.isEmpty(); link = parentOf(link)) {
      for (TypeOf type : TypeOf.values()) {
        for (String name : entry(link, type.name().toLowerCase(Locale.ROOT))) {
          members.putIfAbsent(name, new Member(name, type, link + "." + name));
        }
      }
    }
    return List.copyOf(members.values());
  }

  private String parentOf(String owner) {
    return String.join("", entry(owner, "extends"));
  }

  private List<String> entry(String owner, String kind) {
    String key = owner + "@" + kind;
    return recording.containsKey(key) ? List.of(recording.getString(key).split(" ")) : List.of();
  }
}
