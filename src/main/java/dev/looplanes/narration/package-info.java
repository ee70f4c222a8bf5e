/** Says in the user's language why each step of a trace happens when it does. */
@NullMarked
package dev.looplanes.narration;

import org.jspecify.annotations.NullMarked;
