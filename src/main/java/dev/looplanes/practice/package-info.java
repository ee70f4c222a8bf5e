/** Generated puzzles, and which of them a learner should get next. */
@NullMarked
package dev.looplanes.practice;

import org.jspecify.annotations.NullMarked;
