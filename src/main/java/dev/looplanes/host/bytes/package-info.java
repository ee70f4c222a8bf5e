/** The bytes behind a Buffer, their encodings, and the hashes made from them. */
@NullMarked
package dev.looplanes.host.bytes;

import org.jspecify.annotations.NullMarked;
