package dev.carom.internal.attraction;

import dev.carom.internal.storage.Balls;
import java.util.Arrays;

/** The balls' places and masses, copied out in the order in which they are summed. */
final class PointMasses {
    double[] x = new double[1024];
    double[] y = new double[x.length];
    double[] mass = new double[x.length];
    int[] slots = {};
    int count;

    /** Takes the balls in order of their ids. */
    void load(Balls balls) {
        if (slots.length < balls.count()) {
            slots = new int[balls.capacity()];
            x = new double[slots.length];
            y = new double[slots.length];
            mass = new double[slots.length];
        }
        count = 0;
        for (int line = 0; line < balls.directorySize(); line++) {
            int slot = balls.slotInDirectory(line);
            if (slot == Balls.ABSENT) continue;
            slots[count] = slot;
            add(balls.x.values[slot], balls.y.values[slot], balls.mass.values[slot]);
        }
    }

    /** Appends a point of mass, and leaves its slot unset. */
    void add(double atX, double atY, double itsMass) {
        if (count == x.length) {
            x = Arrays.copyOf(x, 2 * count);
            y = Arrays.copyOf(y, 2 * count);
            mass = Arrays.copyOf(mass, 2 * count);
        }
        x[count] = atX;
        y[count] = atY;
        mass[count++] = itsMass;
    }
}
