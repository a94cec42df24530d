package dev.carom.internal.measure;

import dev.carom.measure.Estimate;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;

/**
 * Sums of several quantities over a series of any length, in constant memory, with the standard error of any function
 * of them.
 *
 * <p>Samples of a simulation are correlated, so their own scatter understates the error. The series is therefore cut
 * into blocks of equal length, which double when there are too many. The error comes from leaving out one block at a
 * time (the jackknife), with the blocks joined until they are long beside the correlation (Flyvbjerg and Petersen).
 *
 * <p>A noisy quantity can hide a slow change: the pressure between heated walls follows a temperature that may wander
 * for longer than the run. The kinetic energy has no such noise, so it is summed too, and blocks must also be long
 * beside its correlation.
 */
public final class BlockSums {
    public static final Estimate UNDEFINED = new Estimate(Double.NaN, Double.NaN);

    private static final int MAX_BINS = 10_000;
    private static final int MAX_BLOCKS = 256;

    /** With fewer, the error of the error would pass a third. */
    private static final int MIN_BLOCKS = 6;

    /** A scatter this small beside the value is rounding, whose correlation means nothing. */
    private static final double ROUNDING = 1e-12;

    /** The same for the energy, which gathers the rounding of every impact. */
    private static final double ENERGY_ROUNDING = 1e-9;

    /** The caller's quantities come first, then the kinetic energy, and then the count of samples. */
    private final int quantities;

    /** The whole blocks, and then the open one. Each is made when it is first needed. */
    private final double[][] blocks = new double[MAX_BLOCKS + 1][];

    private int whole;
    private long length = 1;
    private long inOpenBlock;

    public BlockSums(int quantities) {
        this.quantities = quantities + 2;
        clear();
    }

    /** Refuses a histogram whose blocks would take too much memory. */
    public static int checkBins(int bins) {
        if (bins >= 1 && bins <= MAX_BINS) return bins;
        throw new IllegalArgumentException("there must be from 1 to " + MAX_BINS + " bins, but there are " + bins);
    }

    public void clear() {
        whole = 0;
        length = 1;
        openBlock();
    }

    private void openBlock() {
        if (blocks[whole] == null) blocks[whole] = new double[quantities];
        else Arrays.fill(blocks[whole], 0);
        inOpenBlock = 0;
    }

    public void add(int quantity, double amount) {
        blocks[whole][quantity] += amount;
    }

    /** Whether the sample under way is the last of its block, so that all that belongs there must be added now. */
    public boolean endsBlock() {
        return inOpenBlock + 1 == length;
    }

    public void endSample(double kineticEnergy) {
        add(quantities - 2, kineticEnergy);
        add(quantities - 1, 1);
        if (++inOpenBlock < length) return;
        if (++whole == MAX_BLOCKS) joinPairs();
        openBlock();
    }

    private void joinPairs() {
        whole /= 2;
        length *= 2;
        for (int block = 0; block < whole; block++) {
            for (int i = 0; i < quantities; i++) blocks[block][i] = blocks[2 * block][i] + blocks[2 * block + 1][i];
        }
    }

    /** Changes the sums of every block alike. */
    public void rearrange(Consumer<double[]> change) {
        for (int block = 0; block <= whole; block++) change.accept(blocks[block]);
    }

    /** The sum of one quantity over the whole series. */
    public double total(int quantity) {
        double total = 0;
        for (int block = 0; block <= whole; block++) total += blocks[block][quantity];
        return total;
    }

    /** The ratio of the sums of two quantities. */
    public Estimate ratio(int above, int below) {
        return estimate(BlockSums::quotient, above, below);
    }

    private static double quotient(double[] sums) {
        return sums[0] / sums[1];
    }

    /** A function of the sums of some quantities, which it is given in the order of their listing here. */
    public Estimate estimate(ToDoubleFunction<double[]> function, int... used) {
        double value = function.applyAsDouble(totals(used));
        if (!Double.isFinite(value)) return UNDEFINED;
        int joined = Math.max(
                blocksToJoin(function, used, ROUNDING),
                blocksToJoin(BlockSums::quotient, new int[] {quantities - 2, quantities - 1}, ENERGY_ROUNDING));
        int count = whole / joined;
        if (count < MIN_BLOCKS) return new Estimate(value, Double.NaN);
        // The scatter of few blocks is itself uncertain. This factor is the width of Student's distribution for them.
        return new Estimate(value, jackknife(function, used, joined) * Math.sqrt((count - 1.0) / (count - 3)));
    }

    /**
     * The estimate, with no error unless enough blocks saw the events that this quantity sums. The scatter of a series
     * says nothing of events that it has yet to meet.
     */
    public Estimate requireEvents(int quantity, Estimate estimate) {
        long seen = Arrays.stream(blocks, 0, whole)
                .filter(block -> block[quantity] != 0)
                .count();
        return seen >= MIN_BLOCKS ? estimate : new Estimate(estimate.value(), Double.NaN);
    }

    private double[] totals(int[] used) {
        return Arrays.stream(used).mapToDouble(this::total).toArray();
    }

    /** The fewest blocks that are long enough when joined, or so many that too few would be left. */
    private int blocksToJoin(ToDoubleFunction<double[]> function, int[] used, double rounding) {
        double negligible = rounding * Math.abs(function.applyAsDouble(totals(used)));
        double finest = jackknife(function, used, 1);
        int joined = 1;
        for (; whole / joined >= MIN_BLOCKS; joined *= 2) {
            double error = jackknife(function, used, joined);
            if (error <= negligible || isLongEnough(joined, error / finest)) break;
        }
        return joined;
    }

    /**
     * The square of the error's growth estimates how many blocks are correlated. Blocks of this length bias the error
     * less than their fewness scatters it. A drifting series never gets there, since its error grows for ever.
     */
    private boolean isLongEnough(int joined, double growth) {
        double correlated = growth * growth;
        return (double) joined * joined * joined > 2.0 * whole * correlated * correlated;
    }

    private double jackknife(ToDoubleFunction<double[]> function, int[] used, int joined) {
        double[] totals = totals(used);
        double[] values = new double[whole / joined];
        double[] rest = new double[used.length];
        double mean = 0;
        for (int out = 0; out < values.length; out++) {
            for (int i = 0; i < used.length; i++) {
                rest[i] = totals[i];
                for (int block = out * joined; block < (out + 1) * joined; block++) rest[i] -= blocks[block][used[i]];
            }
            values[out] = function.applyAsDouble(rest);
            mean += values[out] / values.length;
        }
        double scatter = 0;
        for (double value : values) scatter += (value - mean) * (value - mean);
        // The series is a little longer than these blocks, by those that were left over and the open one.
        double inAll = (whole + (double) inOpenBlock / length) / joined;
        return (inAll - 1) * Math.sqrt(scatter / (values.length - 1) / inAll);
    }
}
