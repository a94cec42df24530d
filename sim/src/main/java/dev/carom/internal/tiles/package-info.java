/** Cuts a step into tiles that run side by side, and proves that their results fit together. Not public API. */
@NullMarked
package dev.carom.internal.tiles;

import org.jspecify.annotations.NullMarked;
