/** Draws the window's buttons, sliders, plots and sheets, and knows where each is. Not public API. */
@NullMarked
package dev.carom.viewer.internal.panels;

import org.jspecify.annotations.NullMarked;
