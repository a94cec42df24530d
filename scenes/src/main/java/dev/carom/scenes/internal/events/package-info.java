/** A scene's events: how they are read, applied to a running world, and kept in a checkpoint. Not API. */
@NullMarked
package dev.carom.scenes.internal.events;

import org.jspecify.annotations.NullMarked;
