/** The edits that the mouse and the sliders make to a world, on its stepping thread. Not public API. */
@NullMarked
package dev.carom.viewer.internal.tools;

import org.jspecify.annotations.NullMarked;
