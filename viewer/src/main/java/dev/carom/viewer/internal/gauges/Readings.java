package dev.carom.viewer.internal.gauges;

import dev.carom.viewer.internal.hands.Dial;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the panels show of a world. What no panel asked for is empty. */
public record Readings(
        List<Dial> dials,
        Series energy,
        Series phases,
        Speeds speeds,
        @Nullable BallFacts ball) {
    public static final Readings NONE = new Readings(
            List.of(),
            new Series("total", "kinetic", "potential"),
            new Series("contacts", "build", "search", "impacts", "attraction", "move", "other"),
            Speeds.NONE,
            null);
}
