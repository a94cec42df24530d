/** JMH's results: saved with their commit and machine, read back, compared and plotted. */
@NullMarked
package dev.carom.bench.results;

import org.jspecify.annotations.NullMarked;
