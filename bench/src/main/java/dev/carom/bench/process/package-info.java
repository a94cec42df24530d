/** Running other programs. */
@NullMarked
package dev.carom.bench.process;

import org.jspecify.annotations.NullMarked;
