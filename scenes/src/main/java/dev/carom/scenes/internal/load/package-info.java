/** Loads a scene file, a particle file or a checkpoint, applies overrides, and builds worlds. Not API. */
@NullMarked
package dev.carom.scenes.internal.load;

import org.jspecify.annotations.NullMarked;
