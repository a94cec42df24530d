/** The carom command. Its interface is the command line; no class here is meant for other programs. */
@NullMarked
package dev.carom.cli;

import org.jspecify.annotations.NullMarked;
