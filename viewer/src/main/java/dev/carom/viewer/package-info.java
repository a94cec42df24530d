/**
 * Shows a world in a window. {@link dev.carom.viewer.Viewer} is the way in.
 *
 * <p>Two threads share the work. The stepping thread owns the world: its {@code Playback} steps it by the clock and
 * copies it into a {@code Snapshot}. The drawing thread owns the camera: its {@code Sketch} paints the latest snapshot
 * and turns keys into {@code Requests}. Neither ever waits for the other.
 */
@NullMarked
package dev.carom.viewer;

import org.jspecify.annotations.NullMarked;
