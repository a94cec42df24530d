/** One reader for each part of a scene: bounds, balls, fills, shapes, emitters and the view. Not API. */
@NullMarked
package dev.carom.scenes.internal.readers;

import org.jspecify.annotations.NullMarked;
