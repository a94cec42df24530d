/** The record of a step's impacts. Not public API. */
@NullMarked
package dev.carom.internal.log;

import org.jspecify.annotations.NullMarked;
