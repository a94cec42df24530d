/** Newton's law between balls: a direct sum and a tree. */
@NullMarked
package dev.carom.internal.attraction;

import org.jspecify.annotations.NullMarked;
