/** Integration: the kicks of forces and drag, and the drift along each ball's path. */
@NullMarked
package dev.carom.internal.motion;

import org.jspecify.annotations.NullMarked;
