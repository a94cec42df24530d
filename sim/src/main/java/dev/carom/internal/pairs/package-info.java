/** Finds the balls, walls and segments that are near each other, for contacts, merging and overlaps. */
@NullMarked
package dev.carom.internal.pairs;

import org.jspecify.annotations.NullMarked;
