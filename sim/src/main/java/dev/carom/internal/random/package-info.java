/** Random numbers that are the same on every JDK. Not public API. */
@NullMarked
package dev.carom.internal.random;

import org.jspecify.annotations.NullMarked;
