package dev.looplanes.js.compile;

/**
 * What is too rare to earn an instruction of its own. Each takes up to four values and gives one.
 */
public enum Operation {
  NOT,
  NEGATE,
  INVERT_BITS,
  TO_NUMBER,
  TO_NUMERIC,
  TO_STRING,
  TO_KEY,
  TYPEOF,
  IS_OBJECT,
  /** (object, key) */
  DELETE,
  /** (name): {@code undefined} where reading it would throw. */
  PEEK_GLOBAL,
  /** (name, value) */
  SET_GLOBAL,
  /** (name) */
  DELETE_GLOBAL,
  /** (counter, end): where an empty counted loop stops. It charges all its rounds at once. */
  COUNT_UP_TO,
  COUNT_THROUGH,

  THROW,
  /** (name) */
  THROW_UNINITIALIZED,
  THROW_CONSTANT,
  /** (value, its source text, the first key) */
  REQUIRE_DESTRUCTURABLE,

  NEW_CELL,
  /** (cell) */
  COPY_CELL,
  THIS,
  NEW_TARGET,
  CALLEE,
  ARGUMENTS,
  /** (arguments, index, the parameter's cell) */
  TIE_ARGUMENT,
  /** (index of the first) */
  REST_ARGUMENTS,

  NEW_OBJECT,
  NEW_ARRAY,
  /** (pattern, flags) */
  NEW_REGEXP,
  /** (cooked, raw, a constant that stands for the site) */
  TEMPLATE_OBJECT,
  /** (array, value) */
  APPEND,
  APPEND_HOLE,
  /** (array, iteration) */
  APPEND_ALL,
  /** (object, key, value) */
  DEFINE,
  /** (object, key, function, whether enumerable) */
  DEFINE_METHOD,
  /** (function, key) */
  NAME_FUNCTION,
  /** (target, source, an array of keys to leave out) */
  COPY_PROPERTIES,
  /** (object, prototype) */
  SET_PROTOTYPE,

  /** (constructor, parent) */
  EXTEND,
  /** (name) */
  NEW_PRIVATE_NAME,
  /** (function, object): where the function's {@code super} starts from. */
  SET_HOME,
  /** (constructor, function) */
  SET_FIELD_INITIALIZER,
  /** (instance, constructor) */
  INITIALIZE_FIELDS,
  /** (constructor) */
  PARENT_CONSTRUCTOR,
  /** (cell, instance) */
  BIND_THIS,
  /** (method, key, this) */
  GET_SUPER,
  /** (method, key, this, value) */
  SET_SUPER,

  /** (iterable, its source text) */
  ITERATE_VALUES,
  ITERATE_ASYNC,
  /** (object) */
  ITERATE_KEYS,
  /** (iteration): {@code undefined} at the end. */
  NEXT_VALUE,
  /** (iteration) */
  CLOSE,
  CLOSE_QUIETLY,
  CAN_RETURN,
  /** (iteration, {@link Resumption}, value): what the iterator's method gives. */
  SEND,
  REQUIRE_ITERATOR_RESULT,

  /** (resource, whether the asynchronous one is wanted) */
  DISPOSE_METHOD,
  /** (what a disposal threw, what was being thrown before or else false) */
  SUPPRESS,
  START_ASYNC,
  /** (value): gives the call's promise, as does the next. */
  RESOLVE_ASYNC,
  REJECT_ASYNC,

  /** (specifier, the export's name or {@code undefined} for the namespace) */
  CHECK_IMPORT,
  /** (name): the cell of a top-level variable. */
  MODULE_CELL,
  /** (specifier, options) */
  IMPORT_LATER,
  IMPORT_META
}
