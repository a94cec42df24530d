/** Carom's engine. Start at {@link dev.carom.World}. */
@NullMarked
package dev.carom;

import org.jspecify.annotations.NullMarked;
