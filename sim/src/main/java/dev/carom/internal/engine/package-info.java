/** The step, as a sequence of phases. */
@NullMarked
package dev.carom.internal.engine;

import org.jspecify.annotations.NullMarked;
