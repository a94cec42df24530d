/** Writes files so that a kill, a full disk, an interrupt or a second run loses nothing. Not API. */
@NullMarked
package dev.carom.scenes.internal.io;

import org.jspecify.annotations.NullMarked;
