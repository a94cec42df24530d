/** The options that several commands share. */
@NullMarked
package dev.carom.cli.options;

import org.jspecify.annotations.NullMarked;
