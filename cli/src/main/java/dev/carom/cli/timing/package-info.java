/** Warming up, taking turns and judging the times, for every command that compares speeds. */
@NullMarked
package dev.carom.cli.timing;

import org.jspecify.annotations.NullMarked;
