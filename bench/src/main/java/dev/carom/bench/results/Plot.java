package dev.carom.bench.results;

import dev.carom.cli.plot.Chart;
import dev.carom.cli.plot.CostChart;
import dev.carom.cli.plot.Figure;
import dev.carom.cli.plot.Series;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The cost of a ball-step: for one run against the number of balls, and for several from each to the next. */
public final class Plot {
    /** Each line's points, from x to y. */
    final Map<String, SortedMap<Double, Double>> lines = new LinkedHashMap<>();

    private final List<Results> runs;

    public Plot(List<Results> runs, Predicate<String> nameFilter) {
        this.runs = runs;
        for (int run = 0; run < runs.size(); run++) {
            for (Score score : runs.get(run).scores()) {
                if (!(score.nanos() > 0 && score.balls() > 0) || !nameFilter.test(score.name())) continue;
                String line = isHistory() ? score.name() : score.benchmark() + " " + score.describe("balls");
                lines.computeIfAbsent(line, unused -> new TreeMap<>())
                        .put(isHistory() ? run : score.balls(), score.nanos());
            }
        }
        if (lines.isEmpty())
            throw new IllegalArgumentException("there is no timed benchmark to plot, or none that --only matches");
    }

    private boolean isHistory() {
        return runs.size() > 1;
    }

    public void write(Path path) throws IOException {
        Map<String, Series> series = new LinkedHashMap<>();
        lines.forEach((name, points) ->
                series.put(name, Series.of(List.copyOf(points.entrySet()), Map.Entry::getKey, Map.Entry::getValue)));
        Chart chart = CostChart.of("", series, isHistory() ? commits() : List.of());
        new Figure("The cost of a ball-step", title(), List.of(chart)).write(path);
    }

    String title() {
        if (!isHistory()) return runs.get(0).provenance().toString();
        List<String> machines =
                runs.stream().map(run -> run.provenance().machine()).distinct().toList();
        return machines.size() == 1
                ? machines.get(0)
                : "From " + machines.size() + " different machines, so a change says little about the code";
    }

    private List<String> commits() {
        return IntStream.range(0, runs.size())
                .mapToObj(run -> (run + 1) + ": " + runs.get(run).provenance().commit())
                .toList();
    }
}
