package dev.carom.viewer.internal.panels;

import dev.carom.viewer.internal.tools.Slider;

/** What the panels work: they show its switches, and pass it the user's orders. */
public interface PanelController {
    boolean isOn(Command command);

    void execute(Command command);

    void setSlider(Slider slider, double value);

    /** Opens the built-in scene of that name, or with no name the window's first. */
    void openScene(String scene);

    /** Puts away the card of the chosen ball. */
    void deselect();

    /** Puts away the message about a mistake. */
    void dismissError();
}
