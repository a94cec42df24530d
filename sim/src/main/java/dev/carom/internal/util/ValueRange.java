package dev.carom.internal.util;

/** The values that a stored number may have. A checkpoint with any other is damaged. */
public enum ValueRange {
    ANY("any number", Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY),
    /** A step refuses to go past 1e70, but the last one may have gained speed on the way. */
    FINITE("between -1e100 and 1e100", -1e100, 1e100),
    NOT_NEGATIVE("from 0 to 1e100", 0, 1e100),
    POSITIVE("from 1e-60 to 1e100", Checks.SMALLEST, 1e100),
    UNIT("from 0 to 1", 0, 1),
    COLOR("from -1 to 16777215", Rgb.NONE, 0xFFFFFF),
    /** Of a wall or a shape, which may leave it unstated. */
    MATERIAL("unstated, or from 0 to 1e60", 0, Checks.LARGEST);

    public final String rule;
    private final double least;
    private final double most;

    ValueRange(String rule, double least, double most) {
        this.rule = rule;
        this.least = least;
        this.most = most;
    }

    public boolean contains(double value) {
        return (value >= least && value <= most) || (this == MATERIAL && Double.isNaN(value));
    }
}
