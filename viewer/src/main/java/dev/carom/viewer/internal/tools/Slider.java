package dev.carom.viewer.internal.tools;

/** What a slider sets. */
public enum Slider {
    BALLS(2),
    GRAVITY(3),
    RESTITUTION(1),
    FRICTION(1),
    TEMPERATURE(3),
    /** The playback's, on a scale of ratios. */
    SPEED(0);

    /** The value grows as this power of the slider's travel, which gives small values their room. */
    final int power;

    Slider(int power) {
        this.power = power;
    }
}
