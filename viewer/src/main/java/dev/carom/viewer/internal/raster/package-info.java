/** Software rasterization of discs, lines, polygons, sprites and text. It knows nothing of worlds. Not public API. */
@NullMarked
package dev.carom.viewer.internal.raster;

import org.jspecify.annotations.NullMarked;
