/** Lasting contacts: finding them, and the solver that moves what rests. Not public API. */
@NullMarked
package dev.carom.internal.contacts;

import org.jspecify.annotations.NullMarked;
