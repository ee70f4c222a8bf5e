/** A page in Chromium: its window, its scheduling functions and its reports of errors. */
@NullMarked
package dev.looplanes.host.browser;

import org.jspecify.annotations.NullMarked;
