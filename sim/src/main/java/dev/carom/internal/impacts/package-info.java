/** The exact, event-driven flight of one tile's balls through one step. Not public API. */
@NullMarked
package dev.carom.internal.impacts;

import org.jspecify.annotations.NullMarked;
