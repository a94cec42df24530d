/** Segments, chains and polygons, and an index of their pieces. */
@NullMarked
package dev.carom.internal.shapes;

import org.jspecify.annotations.NullMarked;
