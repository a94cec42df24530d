/** The container of a checkpoint: named tables of named columns, versioned and checksummed. */
@NullMarked
package dev.carom.internal.archive;

import org.jspecify.annotations.NullMarked;
