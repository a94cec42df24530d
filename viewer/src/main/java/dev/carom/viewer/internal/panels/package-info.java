/** An immediate-mode GUI: the window's buttons, sliders, plots and dialogs. Not public API. */
@NullMarked
package dev.carom.viewer.internal.panels;

import org.jspecify.annotations.NullMarked;
