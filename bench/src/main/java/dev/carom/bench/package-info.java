/** The JMH benchmarks, and the table that sums them up. */
@NullMarked
package dev.carom.bench;

import org.jspecify.annotations.NullMarked;
