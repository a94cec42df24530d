/** The geometry of a shape's outline: convexity, self-intersection, area and inertia. */
@NullMarked
package dev.carom.internal.geometry;

import org.jspecify.annotations.NullMarked;
