/** Promise, and the prototypes of generators and async functions. */
@NullMarked
package dev.looplanes.js.builtins.async;

import org.jspecify.annotations.NullMarked;
