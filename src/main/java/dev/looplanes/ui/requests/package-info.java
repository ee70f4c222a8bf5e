/** The requests that the user sends to a server, and the replies given for other hosts. */
@NullMarked
package dev.looplanes.ui.requests;

import org.jspecify.annotations.NullMarked;
