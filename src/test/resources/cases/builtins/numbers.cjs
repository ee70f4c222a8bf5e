// Number, Math, BigInt, Boolean and Symbol.
function show(attempt) {
  try {
    console.log(attempt());
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}

show(() => [Number(''), Number(' 0x1f '), Number('1a'), Number(null), Number([5]), Number(5n), Number(), Number.parseInt === parseInt]);
show(() => [parseInt('12px'), parseInt('-0x1F'), parseInt('z', 36), parseInt('1', 1), parseInt('-0'), parseInt(''), parseInt(1e21), parseInt('9007199254740993'), ['1', '2', '3'].map(parseInt)]);
show(() => [parseFloat('1.5e3x'), parseFloat('.5.'), parseFloat('-Infinityx'), parseFloat('e'), parseFloat('1e'), isNaN('a'), isFinite('1')]);
show(() => [Number.isInteger(5), Number.isInteger('5'), Number.isSafeInteger(2 ** 53), Number.isNaN('a'), Number.EPSILON, Number.MIN_VALUE]);
show(() => [(1.005).toFixed(2), (2.5).toFixed(), (-0.001).toFixed(2), (-0).toFixed(1), (1e21).toFixed(2), NaN.toFixed(), (0.1).toFixed(20)]);
show(() => [(123.456).toPrecision(4), (123.456).toPrecision(2), (0.00000012).toPrecision(3), (0).toPrecision(3), (99.99).toPrecision(3), (1e21).toPrecision(3)]);
show(() => [(12345).toExponential(), (12345).toExponential(1), (0).toExponential(2), (0).toExponential(), (-0.00015).toExponential(0)]);
show(() => [(255).toString(16), (-255.5).toString(2), (0.1).toString(2), (0.1).toString(3), (0.123456789).toString(36), Math.PI.toString(16), (2 ** 70).toString(16)]);
show(() => (1).toFixed(101));
show(() => (1).toPrecision(0));
show(() => (1).toExponential(-1));
show(() => (1).toString(1));
show(() => [1234567.8915, -0, 1e21, 0.0005, 1.0005, 999.9999, 1000, NaN, -Infinity].map((n) => n.toLocaleString('en-US')));
show(() => [Math.round(2.5), Math.round(-2.5), Math.round(-0.2), Math.round(0.49999999999999994), Math.trunc(-0.5), Math.sign(-3), Math.max(), Math.min(0, -0), Math.max(1, NaN)]);
show(() => [Math.hypot(3, 4), Math.hypot(), Math.hypot(NaN, Infinity), Math.hypot(1, 2, 3), Math.imul(2 ** 31, 3), Math.clz32(1), Math.fround(5.05), Math.pow(2, 0.5), Math.pow(1, Infinity)]);
show(() => ['acos', 'acosh', 'asin', 'asinh', 'atan', 'atanh', 'cbrt', 'cos', 'cosh', 'exp', 'expm1', 'log', 'log1p', 'log2', 'log10', 'sin', 'sinh', 'tan', 'tanh'].map((name) => [name, ...[0.3, 1.5, 8, 10].map(Math[name])].join(' ')).join('\n'));
show(() => Array.from({ length: 100 }, Math.random).every((n) => n >= 0 && n < 1));
show(() => [BigInt(' 0x10 '), BigInt(1e21), BigInt(true), (255n).toString(16), (-1234567n).toLocaleString(), BigInt.asIntN(8, 255n), BigInt.asUintN(64, -1n), BigInt.asIntN(0, 5n)]);
show(() => BigInt(1.5));
show(() => BigInt('1.5'));
show(() => BigInt(undefined));
show(() => new BigInt(1));
show(() => [Boolean(''), new Boolean(false) ? 1 : 2, true.toString(), new Number(5) + 1]);
show(() => [Symbol('a').description, Symbol().description, Symbol.for('a') === Symbol.for('a'), Symbol.keyFor(Symbol.for('k')), Symbol.keyFor(Symbol.iterator), Symbol('a').toString()]);
show(() => new Symbol());
show(() => Symbol.keyFor('a'));
