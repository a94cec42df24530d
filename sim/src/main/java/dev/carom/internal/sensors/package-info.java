/** Finds the balls that enter sensors. */
@NullMarked
package dev.carom.internal.sensors;

import org.jspecify.annotations.NullMarked;
