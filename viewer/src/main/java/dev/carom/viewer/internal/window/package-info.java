/** A window's drawing thread: the Processing sketch, input and the viewport. Not public API. */
@NullMarked
package dev.carom.viewer.internal.window;

import org.jspecify.annotations.NullMarked;
