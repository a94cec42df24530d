/** Other engines on Carom's scenes, and the benchmark that compares them. */
@NullMarked
package dev.carom.bench.peers;

import org.jspecify.annotations.NullMarked;
