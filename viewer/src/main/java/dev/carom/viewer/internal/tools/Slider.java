package dev.carom.viewer.internal.tools;

/** What a slider sets. */
public enum Slider {
    BALLS("Balls", 2),
    GRAVITY("Gravity", 3),
    RESTITUTION("Restitution", 1),
    FRICTION("Friction", 1),
    TEMPERATURE("Temperature", 3),
    /** The playback speed, on a logarithmic scale. */
    SPEED("Playback speed", 0);

    public final String label;

    /** The value grows as this power of the slider's position, which makes small values easy to set. */
    final int power;

    Slider(String label, int power) {
        this.label = label;
        this.power = power;
    }
}
