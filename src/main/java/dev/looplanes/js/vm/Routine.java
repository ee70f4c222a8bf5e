package dev.looplanes.js.vm;

import static dev.looplanes.js.value.Values.FALSE;
import static dev.looplanes.js.value.Values.NULL;
import static dev.looplanes.js.value.Values.TRUE;
import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.value.Values.string;

import dev.looplanes.js.compile.Constant;
import dev.looplanes.js.compile.FunctionCode;
import dev.looplanes.js.compile.Script;
import dev.looplanes.js.value.BigIntegers;
import dev.looplanes.js.value.JsBigInt;
import dev.looplanes.js.value.Metering;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.value.Values;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A function's code, unpacked for running. The program's counts visits, so it is one run's. The
 * library's is shared by all runs: its caches may be filled twice, but always alike.
 */
final class Routine extends Value.Internal {
  private static final Map<Script, Routine> LIBRARY = new ConcurrentHashMap<>();

  final FunctionCode source;
  final FunctionCode.Header header;
  final int[] code;
  final int[] captures;
  final Value[] constants;
  final Site[] sites;
  final int registers;
  final int parameters;
  final boolean isInternal;
  final boolean isClass;
  final Callee callee;

  /** Until the {@link IncidentWatcher} has said that it is of no interest. */
  boolean mayBeObserved = true;

  private final @Nullable Routine[] nested;
  private final FunctionCode.@Nullable Position[] positions;

  static Routine ofFile(FunctionCode file) {
    Script script = file.header().script();
    return script.isLibrary()
        ? LIBRARY.computeIfAbsent(script, added -> unpack(file))
        : unpack(file);
  }

  /** Code is no part of a run's memory, and no run pays for the library's by being the first. */
  private static Routine unpack(FunctionCode code) {
    return Values.shared(
        code.header().script().isLibrary()
            ? Metering.freeOfCharge(() -> new Routine(code))
            : new Routine(code));
  }

  private Routine(FunctionCode source) {
    this.source = source;
    this.header = source.header();
    this.code = unbox(source.code());
    this.captures = unbox(source.captures());
    this.constants =
        source.constants().stream().map(Routine::valueOf).map(Values::shared).toArray(Value[]::new);
    this.sites = source.sites().stream().map(Site::new).toArray(Site[]::new);
    this.registers = source.registers();
    this.parameters = header.parameters();
    this.isInternal = header.script().isInternal();
    this.isClass = header.isClass();
    this.callee = new Callee(header.name(), isInternal ? null : header.span());
    this.nested = new Routine[source.functions().size()];
    this.positions = new FunctionCode.Position[code.length];
  }

  Routine nested(int index) {
    Routine routine = nested[index];
    if (routine == null) {
      routine = unpack(source.functions().get(index));
      nested[index] = routine;
    }
    return routine;
  }

  FunctionCode.Position positionAt(int instruction) {
    FunctionCode.Position position = positions[instruction];
    if (position == null) {
      position = source.positionAt(instruction);
      positions[instruction] = position;
    }
    return position;
  }

  private static int[] unbox(List<Integer> numbers) {
    return numbers.stream().mapToInt(Integer::intValue).toArray();
  }

  private static Value valueOf(Constant constant) {
    if (constant instanceof Constant.Decimal decimal) {
      return number(decimal.value());
    }
    if (constant instanceof Constant.Text text) {
      return string(text.value().intern());
    }
    if (constant instanceof Constant.BigInt big) {
      return new JsBigInt(BigIntegers.parse(big.digits(), big.radix()));
    }
    return switch ((Constant.Keyword) constant) {
      case UNDEFINED -> Values.UNDEFINED;
      case NULL -> Values.NULL;
      case TRUE -> Values.TRUE;
      case FALSE -> Values.FALSE;
    };
  }
}
