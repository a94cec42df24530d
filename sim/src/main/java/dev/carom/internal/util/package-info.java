/** Small tools that know nothing of a world. The other modules may use them. */
@NullMarked
package dev.carom.internal.util;

import org.jspecify.annotations.NullMarked;
