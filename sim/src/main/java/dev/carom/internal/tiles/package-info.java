/** Cuts the plane into tiles, and gathers and indexes the balls of each. */
@NullMarked
package dev.carom.internal.tiles;

import org.jspecify.annotations.NullMarked;
