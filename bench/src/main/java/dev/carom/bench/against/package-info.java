/** The working tree against another commit, in forks that take turns. */
@NullMarked
package dev.carom.bench.against;

import org.jspecify.annotations.NullMarked;
