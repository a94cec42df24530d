/** The built-in broadphase strategies. */
@NullMarked
package dev.carom.internal.broadphase;

import org.jspecify.annotations.NullMarked;
