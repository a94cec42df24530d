/** Sums over a world's state, and the statistics behind {@link dev.carom.measure}. */
@NullMarked
package dev.carom.internal.measure;

import org.jspecify.annotations.NullMarked;
