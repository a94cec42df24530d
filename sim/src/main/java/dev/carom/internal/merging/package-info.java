/** Joins balls that touch. Not public API. */
@NullMarked
package dev.carom.internal.merging;

import org.jspecify.annotations.NullMarked;
