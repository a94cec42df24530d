/** Worlds from and to files, and the built-in scenes. Start at {@code Scene}. */
@NullMarked
package dev.carom.scenes;

import org.jspecify.annotations.NullMarked;
