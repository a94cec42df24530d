/** The threads that share a step. Not public API. */
@NullMarked
package dev.carom.internal.threads;

import org.jspecify.annotations.NullMarked;
