/** Racing the broadphase strategies, each in a JVM of its own. */
@NullMarked
package dev.carom.cli.compare;

import org.jspecify.annotations.NullMarked;
