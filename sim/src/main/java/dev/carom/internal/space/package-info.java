/** Boxes, edges and gravity. Not public API. */
@NullMarked
package dev.carom.internal.space;

import org.jspecify.annotations.NullMarked;
