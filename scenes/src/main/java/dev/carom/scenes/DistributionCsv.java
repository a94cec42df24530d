package dev.carom.scenes;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.carom.measure.Estimate;
import dev.carom.measure.RadialDistribution;
import dev.carom.measure.SpeedHistogram;
import dev.carom.scenes.internal.io.CsvLog;
import dev.carom.scenes.internal.io.WholeFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Writes a measured distribution as a table, with a row for the middle of each bin, and none if it has no range yet.
 * What is undefined is an empty cell. An existing file is replaced only once the new one is whole.
 */
public final class DistributionCsv {
    private DistributionCsv() {}

    /** Writes {@code speed,density,density_error,maxwell}. */
    public static void write(SpeedHistogram speeds, Path file) throws IOException {
        write(file, "speed,density,density_error,maxwell", speeds.binWidth() == 0 ? 0 : speeds.bins(), bin -> {
            Estimate density = speeds.density(bin);
            return DoubleStream.of(speeds.speed(bin), density.value(), density.error(), speeds.maxwell(bin));
        });
    }

    /** Writes {@code r,g,g_error}. */
    public static void write(RadialDistribution pairs, Path file) throws IOException {
        write(file, "r,g,g_error", pairs.binWidth() == 0 ? 0 : pairs.bins(), bin -> {
            Estimate g = pairs.value(bin);
            return DoubleStream.of(pairs.distance(bin), g.value(), g.error());
        });
    }

    private static void write(Path file, String header, int bins, IntFunction<DoubleStream> row) throws IOException {
        String rows = IntStream.range(0, bins)
                .mapToObj(bin -> row.apply(bin).mapToObj(CsvLog::number).collect(Collectors.joining(",", "", "\n")))
                .collect(Collectors.joining());
        WholeFile.write(file, out -> out.write((header + "\n" + rows).getBytes(UTF_8)));
    }
}
