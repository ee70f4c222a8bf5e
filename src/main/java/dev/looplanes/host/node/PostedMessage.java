package dev.looplanes.host.node;

import dev.looplanes.js.builtins.StructuredClone;
import dev.looplanes.js.value.JsArray;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A value as the receiving thread gets it, and the ports that came with it. */
record PostedMessage(Value content, List<JsObject> ports) {
  /** The transfer list is undefined, or an array of pairs of a port and its mailbox. */
  static PostedMessage pack(Value content, Value transferList, Engine receiver) {
    Map<JsObject, JsObject> ports = new LinkedHashMap<>();
    for (int i = 0; transferList instanceof JsArray pairs && i < pairs.length(); i++) {
      JsObject pair = (JsObject) pairs.getIndex(i);
      Mailbox mailbox = (Mailbox) pair.getIndex(1);
      mailbox.moveTo(receiver);
      ports.put(
          (JsObject) pair.getIndex(0),
          (JsObject) receiver.modules.call("internal/ports", "adopt", mailbox));
    }
    return new PostedMessage(
        StructuredClone.copy(content, receiver.realm, ports), List.copyOf(ports.values()));
  }
}
