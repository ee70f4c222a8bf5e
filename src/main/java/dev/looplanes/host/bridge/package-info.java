/** What any host needs between the interpreter, the loop and the trace. */
@NullMarked
package dev.looplanes.host.bridge;

import org.jspecify.annotations.NullMarked;
