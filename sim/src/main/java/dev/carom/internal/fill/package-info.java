/** Finds places for many balls, so that none overlaps another. Geometry only. Not public API. */
@NullMarked
package dev.carom.internal.fill;

import org.jspecify.annotations.NullMarked;
