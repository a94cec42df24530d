/** Parses YAML, and reads its nodes as typed values whose errors give a line and a column. Not API. */
@NullMarked
package dev.carom.scenes.internal.yaml;

import org.jspecify.annotations.NullMarked;
