/** Encodes frames as PNG, GIF or MP4. Not public API. */
@NullMarked
package dev.carom.viewer.internal.video;

import org.jspecify.annotations.NullMarked;
