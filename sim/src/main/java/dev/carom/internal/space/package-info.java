/** Boxes, edges and gravity. */
@NullMarked
package dev.carom.internal.space;

import org.jspecify.annotations.NullMarked;
