package dev.carom.scenes;

import dev.carom.measure.Estimate;
import dev.carom.measure.RadialDistribution;
import dev.carom.measure.SpeedHistogram;
import dev.carom.scenes.internal.io.CsvLog;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes a measured distribution as a table, with a row for the middle of each bin, and none if it has no range yet.
 * What is undefined is an empty cell. An existing file is replaced only once the new one is whole.
 */
public final class DistributionCsv {
    private DistributionCsv() {}

    /** Writes {@code speed,density,density_error,maxwell}. */
    public static void write(SpeedHistogram speeds, Path file) throws IOException {
        List<List<Double>> rows = new ArrayList<>();
        for (int bin = 0; bin < speeds.bins() && speeds.binWidth() != 0; bin++) {
            Estimate density = speeds.density(bin);
            rows.add(List.of(speeds.speed(bin), density.value(), density.error(), speeds.maxwell(bin)));
        }
        CsvLog.write(file, List.of("speed", "density", "density_error", "maxwell"), rows);
    }

    /** Writes {@code r,g,g_error}. */
    public static void write(RadialDistribution pairs, Path file) throws IOException {
        List<List<Double>> rows = new ArrayList<>();
        for (int bin = 0; bin < pairs.bins() && pairs.binWidth() != 0; bin++) {
            Estimate g = pairs.value(bin);
            rows.add(List.of(pairs.distance(bin), g.value(), g.error()));
        }
        CsvLog.write(file, List.of("r", "g", "g_error"), rows);
    }
}
