/** The geometry of a shape's outline: its soundness, its mass, and what lies in it. */
@NullMarked
package dev.carom.internal.geometry;

import org.jspecify.annotations.NullMarked;
