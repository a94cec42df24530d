package dev.carom.internal.geometry;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RotationTest {
    @ParameterizedTest
    @ValueSource(doubles = {1e-9, 1, 7, 1e5})
    void agreesWithStrictMath(double range) {
        Random random = new Random(1);
        Rotation rotation = new Rotation();
        for (int i = 0; i < 100_000; i++) {
            double angle = random.nextDouble(-range, range);
            rotation.set(angle);
            assertEquals(StrictMath.cos(angle), rotation.cos, Math.ulp(1.0));
            assertEquals(StrictMath.sin(angle), rotation.sin, Math.ulp(1.0) * Math.min(1, range));
        }
    }
}
