/** The balls' columns, their order in memory, and a summary of where they are. */
@NullMarked
package dev.carom.internal.storage;

import org.jspecify.annotations.NullMarked;
