package dev.carom.cli.run;

import dev.carom.Side;
import dev.carom.internal.util.NumberText;
import dev.carom.cli.run.RunHistory.Sample;
import dev.carom.cli.run.RunStatistics.Average;
import dev.carom.measure.Group;
import dev.carom.measure.RadialDistribution;
import dev.carom.measure.SpeedHistogram;
import java.awt.Color;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses what the plot of a run shows. A panel with nothing to tell is left out. */
final class RunPlot {
    /** Okabe and Ito's colours, which stay apart for colour-blind readers. */
    private static final List<Color> COLORS =
            Stream.of(0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7).map(Color::new).toList();

    private static final Color FAINT = new Color(0x9AA1AB);

    /** The histogram is drawn as far as its bins have this share of the tallest. */
    private static final double VISIBLE = 0.001;

    /** A power law is drawn beside the displacement if their slopes differ by less than this. */
    private static final double NEAR_SLOPE = 0.35;

    private RunPlot() {}

    static Sheet of(String title, RunStatistics run, RunHistory history, SpeedHistogram speeds, RadialDistribution pairs) {
        Panel pressure = pressure(run, history);
        List<Panel> panels = Stream.of(
                        energy(history),
                        temperature(history),
                        pressure.isBlank() ? collisionRate(run, history) : pressure,
                        speeds(speeds),
                        pairs(pairs),
                        displacement(history))
                .filter(panel -> !panel.isBlank())
                .toList();
        String facts = NumberText.count(run.world.count(), "ball") + ", " + NumberText.count(run.world.steps(), "step") + " to time "
                + NumberText.rounded(run.time(), 6) + ", " + NumberText.count(run.collisions(), "collision");
        return new Sheet(title, run.interrupted() ? facts + ", and then interrupted" : facts, panels);
    }

    private static Panel energy(RunHistory history) {
        Panel panel = new Panel("Energy", "time", "energy");
        Series potential = history.series(Sample::potentialEnergy);
        panel.line("kinetic", history.series(Sample::kineticEnergy), COLORS.get(0));
        if (potential.isZero()) return panel;
        return panel.line("potential", potential, COLORS.get(1))
                .line("total", history.series(sample -> sample.kineticEnergy() + sample.potentialEnergy()), Sheet.INK);
    }

    private static Panel temperature(RunHistory history) {
        Panel panel = new Panel("Temperature", "time", "temperature");
        Series all = history.series(Sample::temperature);
        for (int i = 0; i < history.groups().size(); i++) {
            String name = history.groups().get(i);
            Series own = history.series(sample -> group(sample, name).temperature());
            if (!own.isZero() && !own.equals(all)) panel.line(name, own, COLORS.get(i));
        }
        return panel.line("all balls", all, panel.isBlank() ? COLORS.get(0) : Sheet.INK);
    }

    private static Group group(Sample sample, String name) {
        return Objects.requireNonNull(sample.groups().get(name));
    }

    private static Panel pressure(RunStatistics run, RunHistory history) {
        Panel panel = new Panel("Pressure", "time", "pressure").note(mean(run.pressure()));
        for (int i = 0; i < history.walls().size(); i++) {
            Side wall = history.walls().get(i);
            Series own = history.blockAverages(sample -> sample.wallPressures().getOrDefault(wall, Double.NaN));
            if (!own.isZero()) panel.thinLine(wall.name().toLowerCase(Locale.ROOT), own, COLORS.get(i));
        }
        return panel.line(
                "virial", history.blockAverages(Sample::pressure), panel.isBlank() ? COLORS.get(0) : Sheet.INK);
    }

    private static Panel collisionRate(RunStatistics run, RunHistory history) {
        return new Panel("Collision rate", "time", "hits per ball and unit time")
                .note(mean(run.collisionRate()))
                .line("rate", history.blockAverages(Sample::collisionRate), COLORS.get(0));
    }

    private static String mean(Average average) {
        return !average.hasError() ? "" : "mean " + TextSummary.withError(average);
    }

    private static Panel speeds(SpeedHistogram speeds) {
        double[] heights = IntStream.range(0, speeds.bins())
                .mapToDouble(bin -> Math.max(speeds.density(bin).value(), speeds.maxwell(bin)))
                .toArray();
        double tallest = Arrays.stream(heights).max().orElse(0);
        int bins = heights.length;
        while (bins > 0 && !(heights[bins - 1] > VISIBLE * tallest)) bins--;
        Series steps = Series.of(
                2 * bins,
                i -> Math.floor((i + 1) / 2.0) * speeds.binWidth(),
                i -> speeds.density(i / 2).value());
        return new Panel("Speeds", "speed", "probability density")
                .area("measured", steps, COLORS.get(0))
                .line("Maxwell", Series.of(bins, speeds::speed, speeds::maxwell), COLORS.get(1));
    }

    private static Panel pairs(RadialDistribution pairs) {
        Series g =
                Series.of(pairs.bins(), pairs::distance, bin -> pairs.value(bin).value());
        Panel panel = new Panel("Radial distribution", "distance between centres, r", "g(r)");
        if (g.isZero()) return panel;
        double range = pairs.bins() * pairs.binWidth();
        return panel.guide("ideal gas", Series.of(2, i -> i * range, i -> 1), FAINT)
                .line("measured", g, COLORS.get(0));
    }

    private static Panel displacement(RunHistory history) {
        Series measured = history.meanSquaredDisplacement().where(square -> square > 0);
        Panel panel = new Panel("Mean squared displacement", "time since the start", "distance²").logarithmic();
        if (measured.points().size() < 2) return panel;
        List<Series.Point> points = measured.points();
        Series.Point last = points.get(points.size() - 1);
        return panel.guide("flight, ∝ t²", powerLaw(measured, points.get(0), points.get(1), 2), COLORS.get(1))
                .guide(
                        "diffusion, ∝ t",
                        powerLaw(measured, last, points.get(Math.max(0, points.size() - 9)), 1),
                        COLORS.get(2))
                .line("measured", measured, COLORS.get(0));
    }

    /** The line of a slope through a point, within the measured values; none unless they go that way to another. */
    private static Series powerLaw(Series measured, Series.Point through, Series.Point other, int power) {
        double slope = Math.log(other.y() / through.y()) / Math.log(other.x() / through.x());
        double[] times = Math.abs(slope - power) < NEAR_SLOPE ? measured.xs().toArray() : new double[0];
        double least = measured.ys().min().orElseThrow();
        double most = measured.ys().max().orElseThrow();
        return Series.of(times.length, i -> times[i], i -> through.y() * Math.pow(times[i] / through.x(), power))
                .where(square -> square >= least && square <= most);
    }
}
