/** The engine behind {@code World}. Nothing in or under this package is public API. */
@NullMarked
package dev.carom.internal;

import org.jspecify.annotations.NullMarked;
