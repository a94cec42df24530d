/** Puts what has come to rest to sleep, and wakes it. */
@NullMarked
package dev.carom.internal.sleep;

import org.jspecify.annotations.NullMarked;
