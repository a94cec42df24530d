/**
 * Shows a world in a window. {@link dev.carom.viewer.Viewer} is the way in, and {@link dev.carom.viewer.WorldPainter}
 * draws without one.
 */
@NullMarked
package dev.carom.viewer;

import org.jspecify.annotations.NullMarked;
