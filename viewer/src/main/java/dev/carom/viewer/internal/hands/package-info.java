/** What the mouse and the sliders do to a world, on its stepping thread. Not public API. */
@NullMarked
package dev.carom.viewer.internal.hands;

import org.jspecify.annotations.NullMarked;
