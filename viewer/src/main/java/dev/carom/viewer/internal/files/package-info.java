/** Watches the scene file, and saves screenshots and checkpoints under numbered names. Not public API. */
@NullMarked
package dev.carom.viewer.internal.files;

import org.jspecify.annotations.NullMarked;
