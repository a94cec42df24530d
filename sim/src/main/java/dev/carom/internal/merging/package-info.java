/** Joins balls that touch. */
@NullMarked
package dev.carom.internal.merging;

import org.jspecify.annotations.NullMarked;
