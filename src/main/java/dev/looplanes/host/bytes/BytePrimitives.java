package dev.looplanes.host.bytes;

import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.bool;
import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.value.Values.string;
import static dev.looplanes.js.vm.Builtin.method;

import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Call;
import java.nio.ByteBuffer;
import java.util.List;

/** What the library's Buffer needs from Java. A part of a Buffer is passed as a view of it. */
public final class BytePrimitives {
  private BytePrimitives() {}

  public static List<Builtin> rows() {
    return List.of(
        method("isBytes", 1, "", call -> bool(call.argument(0) instanceof JsBytes)),
        // The getter of `length`.
        method("byteCount", 0, "", call -> number(JsBytes.of(call.receiver()).length())),
        // (prototype, length)
        method(
            "newBytes",
            2,
            "",
            call -> JsBytes.zeroed(call.realm(), prototypeOf(call), call.numberAt(1))),
        // (bytes, start, end)
        method(
            "viewBytes",
            3,
            "",
            call -> JsBytes.at(call, 0).view(call.numberAt(1), call.numberAt(2))),
        // (prototype, text, encoding)
        method("encode", 3, "", BytePrimitives::encode),
        // (bytes, encoding)
        method("decode", 2, "", BytePrimitives::decode),
        // (source, target): gives how many bytes fitted.
        method("copyBytes", 2, "", BytePrimitives::copy),
        // (bytes, pattern)
        method("fillBytes", 2, "", BytePrimitives::fill),
        // (first, second): gives -1, 0 or 1.
        method("compareBytes", 2, "", BytePrimitives::compare),
        // (bytes, wanted, start, step): the step is negative for a search backwards.
        method("findBytes", 4, "", BytePrimitives::find));
  }

  private static JsObject prototypeOf(Call call) {
    return call.realm().toObject(call.argument(0));
  }

  private static Value encode(Call call) {
    String text = call.textAt(1);
    call.realm().chargeText(text.length());
    return JsBytes.copyOf(
        call.realm(), prototypeOf(call), Encoding.named(call.textAt(2)).encode(text));
  }

  private static Value decode(Call call) {
    JsBytes bytes = JsBytes.at(call, 0);
    JsString.checkLength(bytes.length());
    String text = Encoding.named(call.textAt(1)).decode(bytes.toArray());
    JsString.checkLength(text.length());
    call.realm().chargeText(text.length());
    return string(text);
  }

  private static Value copy(Call call) {
    JsBytes source = JsBytes.at(call, 0);
    JsBytes target = JsBytes.at(call, 1);
    int count = Math.min(source.length(), target.length());
    target.view(0, count).window().put(source.view(0, count).window());
    return number(count);
  }

  private static Value fill(Call call) {
    ByteBuffer target = JsBytes.at(call, 0).window();
    target.put(JsBytes.at(call, 1).view(0, target.limit()).window());
    call.realm().meter().spendOverhead(target.limit() / 32);
    while (target.hasRemaining() && target.position() > 0) {
      target.put(target.slice(0, Math.min(target.position(), target.remaining())));
    }
    return UNDEFINED;
  }

  private static Value compare(Call call) {
    ByteBuffer first = JsBytes.at(call, 0).window();
    ByteBuffer second = JsBytes.at(call, 1).window();
    int at = first.mismatch(second);
    return number(
        Integer.signum(
            at < 0 || at == Math.min(first.limit(), second.limit())
                ? first.limit() - second.limit()
                : Byte.compareUnsigned(first.get(at), second.get(at))));
  }

  private static Value find(Call call) {
    ByteBuffer bytes = JsBytes.at(call, 0).window();
    ByteBuffer wanted = JsBytes.at(call, 1).window();
    int step = (int) call.numberAt(3);
    int last = bytes.limit() - wanted.limit();
    for (int at = (int) call.numberAt(2); at >= 0 && at <= last; at += step) {
      int matched = 0;
      while (matched < wanted.limit() && bytes.get(at + matched) == wanted.get(matched)) {
        matched++;
      }
      if (matched == wanted.limit()) {
        return number(at);
      }
      call.realm().meter().spendOverhead(matched / 2 + 1);
    }
    return number(-1);
  }
}
