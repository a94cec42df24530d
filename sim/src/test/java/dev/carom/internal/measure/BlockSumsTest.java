package dev.carom.internal.measure;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.measure.Estimate;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlockSumsTest {
    private static Estimate mean(int samples, IntToDoubleFunction series) {
        BlockSums sums = new BlockSums(2);
        for (int i = 0; i < samples; i++) {
            sums.add(0, series.applyAsDouble(i));
            sums.add(1, 1);
            sums.endSample(1);
        }
        return sums.ratio(0, 1);
    }

    /** Where each sample keeps a share k of the last, the mean's error is 1 / ((1 - k) √n) for unit noise. */
    @ParameterizedTest
    @CsvSource({"0, 100", "0, 5001", "0.9, 5001", "0.99, 30000"})
    void errorIsThatOfACorrelatedSeries(double kept, int samples) {
        Random random = new Random(1);
        double squares = 0;
        int told = 0;
        for (int trial = 0; trial < 100; trial++) {
            double[] last = {0};
            double error = mean(samples, i -> last[0] = kept * last[0] + random.nextGaussian())
                    .error();
            if (Double.isNaN(error)) continue;
            squares += error * error;
            told++;
        }
        assertTrue(told >= 90, "errors for " + told);
        // Student's factor for the 9 to 20 blocks that are left is 1.15 to 1.06.
        assertEquals(1.1, Math.sqrt(squares / told) * (1 - kept) * Math.sqrt(samples), 0.12);
    }

    @Test
    void aDriftingOrShortSeriesHasAMeanButNoError() {
        assertEquals(new Estimate(4999.5, Double.NaN), mean(10_000, i -> i));
        assertEquals(new Estimate(0.5, Double.NaN), mean(4, i -> i % 2));
    }

    @Test
    void aConstantIsExactAndNothingIsUndefined() {
        assertEquals(3, mean(1000, i -> 3).value());
        assertEquals(0, mean(1000, i -> 3).error(), 1e-12);
        assertEquals(BlockSums.UNDEFINED, mean(0, i -> 3));
    }
}
