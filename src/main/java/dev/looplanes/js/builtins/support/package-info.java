/** What several families of built-ins share. */
@NullMarked
package dev.looplanes.js.builtins.support;

import org.jspecify.annotations.NullMarked;
