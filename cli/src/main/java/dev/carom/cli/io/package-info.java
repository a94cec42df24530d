/** What all commands write: errors, progress, JSON, numbers and files. */
@NullMarked
package dev.carom.cli.io;

import org.jspecify.annotations.NullMarked;
