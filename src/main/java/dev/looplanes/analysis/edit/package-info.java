/** What an edit changed: in the text of a program, and in its run. */
@NullMarked
package dev.looplanes.analysis.edit;

import org.jspecify.annotations.NullMarked;
