/** Totals that do not depend on the order of their terms. Not public API. */
@NullMarked
package dev.carom.internal.measure;

import org.jspecify.annotations.NullMarked;
