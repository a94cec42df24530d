/** Finds places for many balls, so that none overlaps another. Geometry only. */
@NullMarked
package dev.carom.internal.fill;

import org.jspecify.annotations.NullMarked;
