/** Finds balls by place, and measures overlaps. */
@NullMarked
package dev.carom.internal.queries;

import org.jspecify.annotations.NullMarked;
