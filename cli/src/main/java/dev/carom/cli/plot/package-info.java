/** Charts as PNG files, for every command that plots. It is the one user of XChart. */
@NullMarked
package dev.carom.cli.plot;

import org.jspecify.annotations.NullMarked;
