package dev.carom.scenes;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import dev.carom.measure.Estimate;
import dev.carom.measure.RadialDistribution;
import dev.carom.measure.SpeedHistogram;
import dev.carom.scenes.internal.io.CsvLog;
import dev.carom.scenes.internal.io.WholeFile;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;

/**
 * Writes a measured distribution as a table, with a row for the middle of each bin, and none if it has no range yet.
 * What is undefined is an empty cell. An existing file is replaced only once the new one is whole.
 */
public final class DistributionCsv {
    private DistributionCsv() {}

    /** Writes {@code speed,density,density_error,maxwell}. */
    public static void write(SpeedHistogram speeds, Path file) throws IOException {
        List<String> header = List.of("speed", "density", "density_error", "maxwell");
        write(file, header, speeds.binWidth() == 0 ? 0 : speeds.bins(), bin -> {
            Estimate density = speeds.density(bin);
            return DoubleStream.of(speeds.speed(bin), density.value(), density.error(), speeds.maxwell(bin));
        });
    }

    /** Writes {@code r,g,g_error}. */
    public static void write(RadialDistribution pairs, Path file) throws IOException {
        write(file, List.of("r", "g", "g_error"), pairs.binWidth() == 0 ? 0 : pairs.bins(), bin -> {
            Estimate g = pairs.value(bin);
            return DoubleStream.of(pairs.distance(bin), g.value(), g.error());
        });
    }

    private static void write(Path file, List<String> header, int bins, IntFunction<DoubleStream> row)
            throws IOException {
        StringWriter text = new StringWriter();
        try (CsvWriter csv = CsvLog.csv(text)) {
            csv.writeRecord(header);
            for (int bin = 0; bin < bins; bin++) {
                csv.writeRecord(row.apply(bin).mapToObj(CsvLog::number).toList());
            }
        }
        WholeFile.write(file, out -> out.write(text.toString().getBytes(UTF_8)));
    }
}
