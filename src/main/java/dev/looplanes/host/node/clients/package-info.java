/** The clients outside the process that call its servers. Their work takes no simulated time. */
@NullMarked
package dev.looplanes.host.node.clients;

import org.jspecify.annotations.NullMarked;
