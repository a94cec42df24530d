/** The built-in broadphase strategies. Not public API. */
@NullMarked
package dev.carom.internal.broadphase;

import org.jspecify.annotations.NullMarked;
