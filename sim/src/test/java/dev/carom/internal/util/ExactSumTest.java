package dev.carom.internal.util;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigDecimal;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ExactSumTest {
    @Test
    void smallTermsSurviveLargeOnesThatCancel() {
        for (double small : new double[] {1, -0.1, Double.MIN_VALUE, -Double.MIN_NORMAL, 0}) {
            ExactSum sum = new ExactSum();
            sum.add(Double.MAX_VALUE);
            sum.add(small);
            sum.add(-Double.MAX_VALUE);
            assertEquals(small, sum.value());
        }
    }

    @Test
    void partsAddUpToTheTrueSum() {
        Random random = new Random(1);
        ExactSum total = new ExactSum();
        ExactSum part = new ExactSum();
        BigDecimal truth = BigDecimal.ZERO;
        for (int i = 1; i <= 5000; i++) {
            double term = Math.scalb(random.nextGaussian(), random.nextInt(-70, 70));
            part.add(term);
            truth = truth.add(new BigDecimal(term));
            if (i % 50 > 0) continue;
            total.add(part);
            part.clear();
            assertEquals(truth.doubleValue(), total.value(), Math.ulp(truth.doubleValue()));
        }
    }
}
