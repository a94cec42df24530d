/** A window's stepping thread, and the state that it shares with the drawing thread. Not public API. */
@NullMarked
package dev.carom.viewer.internal.playback;

import org.jspecify.annotations.NullMarked;
