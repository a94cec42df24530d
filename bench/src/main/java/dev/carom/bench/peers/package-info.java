/** Other engines on Carom's scenes, and the race between them. */
@NullMarked
package dev.carom.bench.peers;

import org.jspecify.annotations.NullMarked;
