/** Copies what is to be drawn from a world into a frame, on its stepping thread. Not public API. */
@NullMarked
package dev.carom.viewer.internal.frame;

import org.jspecify.annotations.NullMarked;
