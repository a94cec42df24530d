package dev.carom.viewer.internal.panels;

import dev.carom.viewer.internal.hands.Knob;

/** What the panels work: they show its switches, and pass it the user's orders. */
public interface Desk {
    boolean isOn(Command command);

    void obey(Command command);

    void turn(Knob knob, double value);

    /** Opens the built-in scene of that name, or with no name the window's first. */
    void open(String scene);

    /** Puts away the card of the chosen ball. */
    void letGo();

    /** Puts away the message about a mistake. */
    void acknowledge();
}
