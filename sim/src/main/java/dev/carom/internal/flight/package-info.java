/** Continuous collision detection: an event-driven simulation within each step, tile by tile. */
@NullMarked
package dev.carom.internal.flight;

import org.jspecify.annotations.NullMarked;
