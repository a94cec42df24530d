/** Measures a world for the panels, on its stepping thread. Not public API. */
@NullMarked
package dev.carom.viewer.internal.gauges;

import org.jspecify.annotations.NullMarked;
