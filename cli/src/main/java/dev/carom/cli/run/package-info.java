/** Simulating with no display. */
@NullMarked
package dev.carom.cli.run;

import org.jspecify.annotations.NullMarked;
