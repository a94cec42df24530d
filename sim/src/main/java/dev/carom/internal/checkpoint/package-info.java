/** Turns a world into the tables of a checkpoint, and back. */
@NullMarked
package dev.carom.internal.checkpoint;

import org.jspecify.annotations.NullMarked;
