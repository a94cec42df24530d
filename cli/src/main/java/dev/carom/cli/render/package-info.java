/** The {@code render} command, which writes a picture or a video of a run. */
@NullMarked
package dev.carom.cli.render;

import org.jspecify.annotations.NullMarked;
