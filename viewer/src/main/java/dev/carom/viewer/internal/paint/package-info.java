/** Chooses the camera and paints a frame. It needs no display. Not public API. */
@NullMarked
package dev.carom.viewer.internal.paint;

import org.jspecify.annotations.NullMarked;
