/** The threads that share a step. */
@NullMarked
package dev.carom.internal.threads;

import org.jspecify.annotations.NullMarked;
