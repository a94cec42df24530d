package dev.carom.internal.flight;

import dev.carom.internal.util.Branchless;
import dev.carom.internal.util.Scratch;
import java.util.Arrays;

/** The impacts of leg on leg that are predicted, and not yet booked. */
final class LegImpacts {
    private int[] legs = {};
    private double[] times = {};

    /** For each leg, the time of its earliest. */
    private double[] earliest = {};

    int count;

    void add(int first, int second, double time) {
        if (count == times.length) {
            times = Arrays.copyOf(times, Scratch.above(2 * count));
            legs = Arrays.copyOf(legs, 2 * times.length);
        }
        legs[2 * count + 1] = second;
        legs[2 * count] = first;
        times[count++] = time;
    }

    int first(int impact) {
        return legs[2 * impact];
    }

    int second(int impact) {
        return legs[2 * impact + 1];
    }

    double time(int impact) {
        return times[impact];
    }

    void move(int impact, int place) {
        legs[2 * place] = first(impact);
        legs[2 * place + 1] = second(impact);
        times[place] = times[impact];
    }

    /** Prepares {@link #isEarliest}, for legs whose numbers are below this. */
    void findEarliest(int legCount) {
        earliest = Scratch.fit(earliest, legCount);
        for (int at = 0; at < 2 * count; at++) earliest[legs[at]] = TimeOfImpact.NEVER;
        for (int at = 0; at < 2 * count; at++) earliest[legs[at]] = Branchless.min(earliest[legs[at]], times[at >> 1]);
    }

    /** Whether neither of an impact's legs has an earlier one. */
    boolean isEarliest(int impact) {
        return Branchless.min(earliest[first(impact)], earliest[second(impact)]) == times[impact];
    }
}
