package dev.looplanes.host.bytes;

import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.bool;
import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.value.Values.string;
import static dev.looplanes.js.vm.Builtin.method;

import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Call;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.zip.DataFormatException;

/** The compression behind {@code zlib}. */
public final class ZlibPrimitives {
  private ZlibPrimitives() {}

  public static List<Builtin> rows() {
    return List.of(
        // (format, level): with no level, it decompresses.
        method("newCodec", 2, "", ZlibPrimitives::newCodec),
        // (codec, chunk, whether the chunk is new, flush mode, room). Gives { output, unread,
        // hasEnded } or { fault }.
        method("runCodec", 5, "", ZlibPrimitives::run),
        method(
            "closeCodec",
            1,
            "",
            call -> {
              ((Codec) call.argument(0)).close();
              return UNDEFINED;
            }));
  }

  private static Value newCodec(Call call) {
    Codec.Format format = Codec.Format.valueOf(call.textAt(0));
    return call.argument(1).isUndefined()
        ? new Decompressor(call.realm().meter(), format)
        : new Compressor(call.realm().meter(), format, (int) call.numberAt(1));
  }

  private static Value run(Call call) {
    Codec codec = (Codec) call.argument(0);
    JsBytes chunk = JsBytes.at(call, 1);
    if (call.argument(2).isTruthy()) {
      codec.feed(chunk.window());
    }
    JsObject result = call.realm().newObject();
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    int room = (int) call.numberAt(4);
    try {
      codec.pull(output, room, (int) call.numberAt(3));
    } catch (DataFormatException fault) {
      result.put("fault", string(String.valueOf(fault.getMessage())));
      return result;
    }
    if (output.size() < room) {
      codec.releaseChunk();
    }
    result.put("output", JsBytes.copyOf(call.realm(), chunk.prototype(), output.toByteArray()));
    result.put("unread", number(codec.input.remaining()));
    result.put("hasEnded", bool(codec.hasEnded()));
    return result;
  }
}
