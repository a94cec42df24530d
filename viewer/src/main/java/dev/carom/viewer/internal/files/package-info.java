/** The files that a window watches and writes. Not public API. */
@NullMarked
package dev.carom.viewer.internal.files;

import org.jspecify.annotations.NullMarked;
