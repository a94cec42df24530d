package dev.carom.bench.results;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.openjdk.jmh.util.Statistics;

/** Two runs side by side, with the changes that are beyond their noise flagged. */
public final class Comparison {
    /** This share of a run's iterations is left out at each end, in percent. Under ten iterations, none is. */
    private static final double TRIMMED_PERCENT = 10;

    /** The iterations of one JVM do not show how much JVMs differ, so no smaller change is flagged. */
    private static final double MIN_CHANGE = 1.05;

    private static final int MIN_ITERATIONS = 3;

    private Comparison() {}

    public static String of(Results before, Results after) {
        StringBuilder text =
                new StringBuilder("before: " + before.provenance() + "\nafter:  " + after.provenance() + "\n");
        if (!before.provenance().machine().equals(after.provenance().machine())) {
            text.append("The machines differ, so a change says little about the code.\n");
        }
        Map<String, Score> old = timed(before);
        Map<String, Score> recent = timed(after);
        text.append("\n      before        after   change  (ns per ball-step)\n");
        int shared = 0;
        for (Score score : recent.values()) {
            Score earlier = old.get(score.name());
            if (earlier == null) continue;
            text.append(row(earlier, score));
            shared++;
        }
        if (shared == 0) throw new IllegalArgumentException("the two results have no timed benchmark in common");
        if (shared < Math.max(old.size(), recent.size())) {
            text.append("\nNot compared: " + (old.size() - shared) + " that ran only before, and "
                    + (recent.size() - shared) + " only after.\n");
        }
        return text.toString();
    }

    private static Map<String, Score> timed(Results results) {
        Map<String, Score> byName = new LinkedHashMap<>();
        results.scores().stream().filter(Score::isTimed).forEach(score -> byName.put(score.name(), score));
        return byName;
    }

    private static String row(Score before, Score after) {
        return String.format(
                Locale.ROOT,
                "%12s %12s %+7.1f%%  %-7s %s\n",
                before.nanosText(),
                after.nanosText(),
                100 * (after.nanos() / before.nanos() - 1),
                verdict(before, after),
                after.name());
    }

    static String verdict(Score before, Score after) {
        Statistics old = before.iterations(Score.TIME);
        Statistics recent = after.iterations(Score.TIME);
        if (Math.min(old.getN(), recent.getN()) < MIN_ITERATIONS) return "too few";
        double ratio = after.nanos() / before.nanos();
        if (Math.max(ratio, 1 / ratio) < MIN_CHANGE) return "noise";
        if (isSlower(recent, old)) return "SLOWER";
        return isSlower(old, recent) ? "FASTER" : "unsure";
    }

    /** A test of the means would let one slow iteration hide a doubling, and would take forks for one sample. */
    private static boolean isSlower(Statistics slow, Statistics fast) {
        return slow.getPercentile(TRIMMED_PERCENT) > fast.getPercentile(100 - TRIMMED_PERCENT);
    }
}
