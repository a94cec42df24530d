package dev.carom.internal.attraction;

import dev.carom.internal.storage.Balls;
import java.util.Arrays;

/** The balls' places and masses, copied out in the order in which they are summed. */
final class PointMasses {
    double[] x = {};
    double[] y = {};
    double[] mass = {};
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
            x[count] = balls.x.values[slot];
            y[count] = balls.y.values[slot];
            mass[count++] = balls.mass.values[slot];
        }
    }

    void ensureCapacity(int needed) {
        if (x.length >= needed) return;
        x = Arrays.copyOf(x, 2 * needed);
        y = Arrays.copyOf(y, x.length);
        mass = Arrays.copyOf(mass, x.length);
    }

    /** Appends a point of mass that is no ball in particular. There must be room. */
    void add(double atX, double atY, double itsMass) {
        x[count] = atX;
        y[count] = atY;
        mass[count++] = itsMass;
    }
}
