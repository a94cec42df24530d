/** Finds balls by place. Not public API. */
@NullMarked
package dev.carom.internal.queries;

import org.jspecify.annotations.NullMarked;
