package dev.carom.viewer.internal.gauges;

import dev.carom.viewer.internal.tools.SliderState;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the panels show of a world. What no panel asked for is empty. */
public record GaugeReadings(
        List<SliderState> sliders,
        TimeSeries energy,
        TimeSeries phases,
        SpeedDistribution speeds,
        @Nullable BallReading ball) {
    public static final GaugeReadings NONE = new GaugeReadings(
            List.of(),
            new TimeSeries("total", "kinetic", "potential"),
            new TimeSeries("contacts", "build", "search", "impacts", "attraction", "move", "other"),
            SpeedDistribution.NONE,
            null);
}
