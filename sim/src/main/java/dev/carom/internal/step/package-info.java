/** What the phases of one step share. */
@NullMarked
package dev.carom.internal.step;

import org.jspecify.annotations.NullMarked;
