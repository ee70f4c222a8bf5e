package dev.looplanes.js.builtins.collection;

import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.number;

import dev.looplanes.js.value.JsNumber;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Metering;
import dev.looplanes.js.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a Map and a Set share: entries in order of insertion, which may change while visited. */
public abstract sealed class JsCollection extends JsObject permits JsMap, JsSet {
  /** A removed link keeps its way back, so a cursor that stands on it finds where to go on. */
  static final class Link extends Value.Internal {
    private final Value key;
    private Value value;
    private Link previous = this;
    private @Nullable Link next;
    private boolean removed;

    private Link(Value key, Value value) {
      this.key = key;
      this.value = value;
    }

    Value key() {
      return key;
    }

    Value value() {
      return value;
    }

    @Nullable Link following() {
      Link link = this;
      while (link.removed) {
        Metering.charge(1);
        link = link.previous;
      }
      return link.next;
    }

    List<Map.Entry<Value, Value>> entriesAfter() {
      List<Map.Entry<Value, Value>> entries = new ArrayList<>();
      for (Link link = following(); link != null; link = link.next) {
        Metering.charge(ENTRY_COST);
        entries.add(Map.entry(link.key, link.value));
      }
      return entries;
    }
  }

  /** How many items one entry is charged as. */
  static final int ENTRY_COST = 4;

  private final Map<Value, Link> links = new HashMap<>();
  private final Link head = new Link(UNDEFINED, UNDEFINED);
  private Link last = head;

  JsCollection(JsObject prototype) {
    super(prototype);
  }

  public int size() {
    return links.size();
  }

  public boolean contains(Value key) {
    return links.containsKey(key);
  }

  /** A copy. A Set's entry has its member on both sides. */
  public List<Map.Entry<Value, Value>> entries() {
    return head.entriesAfter();
  }

  /** A copy of no more than so many. */
  public List<Map.Entry<Value, Value>> firstEntries(int most) {
    List<Map.Entry<Value, Value>> first = new ArrayList<>();
    for (Link link = head.next; link != null && first.size() < most; link = link.next) {
      first.add(Map.entry(link.key, link.value));
    }
    return first;
  }

  /** The position before the first entry. */
  Link start() {
    return head;
  }

  @Nullable Link linkOf(Value key) {
    return links.get(key);
  }

  public void insert(Value key, Value value) {
    Link link = links.get(key);
    if (link != null) {
      link.value = value;
      return;
    }
    link = new Link(withoutNegativeZero(key), value);
    link.previous = last;
    last.next = link;
    last = link;
    links.put(key, link);
  }

  static Value withoutNegativeZero(Value key) {
    return key instanceof JsNumber number && number.value() == 0 ? number(0) : key;
  }

  boolean remove(Value key) {
    Link link = links.remove(key);
    if (link == null) {
      return false;
    }
    link.removed = true;
    link.previous.next = link.next;
    if (link.next == null) {
      last = link.previous;
    } else {
      link.next.previous = link.previous;
    }
    link.next = null;
    return true;
  }

  void clear() {
    while (head.next != null) {
      Metering.charge(ENTRY_COST);
      remove(head.next.key);
    }
  }
}
