package dev.carom.cli.run;

import static dev.carom.cli.plot.Chart.BLACK;
import static dev.carom.cli.plot.Chart.CurveStyle.AREA;
import static dev.carom.cli.plot.Chart.CurveStyle.DASHED;
import static dev.carom.cli.plot.Chart.CurveStyle.LINE;
import static dev.carom.cli.plot.Chart.CurveStyle.THIN_LINE;
import static dev.carom.cli.plot.Chart.color;
import static dev.carom.internal.util.NumberText.count;
import static dev.carom.internal.util.NumberText.rounded;

import dev.carom.cli.plot.Chart;
import dev.carom.cli.plot.Figure;
import dev.carom.cli.plot.Series;
import dev.carom.cli.plot.Series.DataPoint;
import dev.carom.cli.run.RunHistory.HistoryRow;
import dev.carom.cli.run.RunStatistics.Average;
import dev.carom.measure.RadialDistribution;
import dev.carom.measure.SpeedHistogram;
import java.util.List;
import java.util.stream.Stream;

/** Chooses what the plot of a run shows. A chart with nothing to show is left out. */
final class RunPlot {
    /** The histogram is drawn as far as its bins have this share of the tallest. */
    private static final double MIN_VISIBLE_DENSITY = 0.001;

    /** A power law is drawn beside the displacement if their slopes differ by less than this. */
    private static final double SLOPE_TOLERANCE = 0.35;

    private static final int MAX_NAME_LENGTH = 10;

    private RunPlot() {}

    static Figure of(
            String title, RunStatistics run, RunHistory history, SpeedHistogram speeds, RadialDistribution pairs) {
        Chart pressure = pressure(run, history);
        List<Chart> charts = Stream.of(
                        energy(history),
                        temperature(history),
                        pressure.isBlank() ? collisionRate(run, history) : pressure,
                        speeds(speeds),
                        radialDistribution(pairs),
                        displacement(history.meanSquaredDisplacement()))
                .filter(chart -> !chart.isBlank())
                .toList();
        String subtitle = count(run.world.count(), "ball") + ", " + count(run.world.steps(), "step") + " to time "
                + rounded(run.time(), 6) + ", " + count(run.collisions(), "collision");
        if (run.interrupted()) subtitle += ", and then interrupted";
        return new Figure(title, charts.isEmpty() ? subtitle + ": nothing to draw" : subtitle, charts);
    }

    private static Chart energy(RunHistory history) {
        Chart chart = new Chart("Energy", "time", "energy");
        Series potential = history.series(row -> row.energy().potential());
        chart.add("kinetic", history.series(row -> row.energy().kinetic()), color(0), LINE);
        if (potential.isZero()) return chart;
        return chart.add("potential", potential, color(1), LINE)
                .add("total", history.series(row -> row.energy().total()), BLACK, LINE);
    }

    private static Chart temperature(RunHistory history) {
        Chart chart = new Chart("Temperature", "time", "temperature");
        Series all = history.series(HistoryRow::temperature);
        int index = 0;
        for (String group : history.groups) {
            Series own = history.series(row -> row.temperatureOf(group));
            String name = group.length() > MAX_NAME_LENGTH ? group.substring(0, MAX_NAME_LENGTH) + "…" : group;
            if (!own.isZero() && !own.equals(all)) chart.add(name, own, color(index++), LINE);
        }
        return chart.add("all balls", all, chart.isBlank() ? color(0) : BLACK, LINE);
    }

    private static Chart pressure(RunStatistics run, RunHistory history) {
        Chart chart = new Chart("Pressure" + mean(run.pressure()), "time", "pressure");
        int index = 0;
        for (String wall : run.wallPressures().keySet()) {
            Series own = history.blockAverages(row -> row.wallPressures().get(wall));
            if (!own.isZero()) chart.add(wall, own, color(index++), THIN_LINE);
        }
        return chart.add(
                "virial", history.blockAverages(HistoryRow::pressure), chart.isBlank() ? color(0) : BLACK, LINE);
    }

    private static Chart collisionRate(RunStatistics run, RunHistory history) {
        return new Chart("Collision rate" + mean(run.collisionRate()), "time", "hits per ball and unit time")
                .add("rate", history.blockAverages(HistoryRow::collisionRate), color(0), LINE);
    }

    private static String mean(Average average) {
        return average.hasError() ? ": " + TextSummary.withError(average) : "";
    }

    private static Chart speeds(SpeedHistogram speeds) {
        Series heights = Series.of(
                speeds.bins(), bin -> bin, bin -> Math.max(speeds.density(bin).value(), speeds.maxwell(bin)));
        double visible = MIN_VISIBLE_DENSITY * heights.ys().max().orElse(0);
        int bins =
                1 + (int) heights.whereY(height -> height > visible).xs().max().orElse(-1);
        Series steps = Series.of(
                2 * bins,
                i -> Math.floor((i + 1) / 2.0) * speeds.binWidth(),
                i -> speeds.density(i / 2).value());
        return new Chart("Speeds", "speed", "probability density")
                .add("measured", steps, color(0), AREA)
                .add("Maxwell", Series.of(bins, speeds::speed, speeds::maxwell), color(1), LINE);
    }

    private static Chart radialDistribution(RadialDistribution pairs) {
        Series g =
                Series.of(pairs.bins(), pairs::distance, bin -> pairs.value(bin).value());
        Chart chart = new Chart("Radial distribution", "distance between centres, r", "g(r)");
        if (g.isZero()) return chart;
        double range = pairs.bins() * pairs.binWidth();
        return chart.add("ideal gas", Series.of(2, i -> i * range, i -> 1), Chart.GREY, DASHED)
                .add("measured", g, color(0), LINE);
    }

    private static Chart displacement(Series measured) {
        Chart chart = new Chart("Mean squared displacement", "time since the start", "distance²").logarithmic();
        int last = measured.points().size() - 1;
        if (last < 1) return chart;
        return chart.add("flight, ∝ t²", powerLaw(measured, 0, 1, 2), color(1), DASHED)
                .add("diffusion, ∝ t", powerLaw(measured, last, Math.max(0, last - 8), 1), color(2), DASHED)
                .add("measured", measured, color(0), LINE);
    }

    /** The power law through one measured point, within the measured range; empty unless it fits as far as another. */
    private static Series powerLaw(Series measured, int throughIndex, int otherIndex, int power) {
        DataPoint through = measured.points().get(throughIndex);
        DataPoint other = measured.points().get(otherIndex);
        double slope = Math.log(other.y() / through.y()) / Math.log(other.x() / through.x());
        double least = measured.ys().min().orElseThrow();
        double most = measured.ys().max().orElseThrow();
        return Series.of(measured.points(), DataPoint::x, at -> through.y() * Math.pow(at.x() / through.x(), power))
                .whereY(y -> Math.abs(slope - power) < SLOPE_TOLERANCE && y >= least && y <= most);
    }
}
