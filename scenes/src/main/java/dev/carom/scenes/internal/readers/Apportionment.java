package dev.carom.scenes.internal.readers;

import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;

/** Shares a number of balls among fills in proportion to their written counts, by the largest remainder method. */
public final class Apportionment {
    private Apportionment() {}

    static long total(int[] counts) {
        return Arrays.stream(counts).asLongStream().sum();
    }

    /**
     * Counts that add up to exactly that many balls. If there are enough to go round, a fill that had balls keeps at
     * least one: a scene's few large balls are often its point.
     *
     * @param written with at least one above 0
     */
    public static int[] apportion(int[] written, int balls) {
        long total = total(written);
        int least = balls >= Arrays.stream(written).filter(count -> count > 0).count() ? 1 : 0;
        int[] counts = new int[written.length];
        Arrays.setAll(counts, i -> written[i] == 0 ? 0 : (int) Math.max(least, (long) written[i] * balls / total));

        // One ball at a time goes to the fill furthest below its exact share, or leaves the one least below it.
        long missing = balls - total(counts);
        int change = Long.signum(missing);
        Comparator<Integer> furthestOff =
                Comparator.comparingDouble(i -> change * (counts[i] - (double) written[i] * balls / total));
        PriorityQueue<Integer> queue = new PriorityQueue<>(furthestOff.thenComparingInt(i -> i));
        for (int i = 0; i < written.length; i++) {
            if (written[i] > 0) queue.add(i);
        }
        while (missing != 0) {
            int i = queue.remove();
            if (counts[i] + change < least) continue;
            counts[i] += change;
            missing -= change;
            queue.add(i);
        }
        return counts;
    }
}
