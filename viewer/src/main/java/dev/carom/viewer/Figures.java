package dev.carom.viewer;

import dev.carom.Shape;
import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import it.unimi.dsi.fastutil.objects.ObjectArrays;

/** A world's shapes, each with its place and angle at one moment. */
final class Figures {
    int count;
    Figure[] figure = {};
    double[] x = {};
    double[] y = {};
    double[] angle = {};
    double[] spin = {};

    void resize(int shapes) {
        count = shapes;
        figure = ObjectArrays.grow(figure, shapes, 0);
        x = DoubleArrays.grow(x, shapes, 0);
        y = DoubleArrays.grow(y, shapes, 0);
        angle = DoubleArrays.grow(angle, shapes, 0);
        spin = DoubleArrays.grow(spin, shapes, 0);
    }

    void set(int index, Figure looks, Shape shape) {
        figure[index] = looks;
        x[index] = shape.x();
        y[index] = shape.y();
        angle[index] = shape.angle();
        spin[index] = shape.spin();
    }

    /** Takes each shape back by that share of the way to where it was before a step of that length. */
    void rewind(Figures before, double share, double dt) {
        int old = 0;
        for (int index = 0; index < count; index++) {
            // Shapes keep their order, and new ones come last.
            while (old < before.count && before.figure[old] != figure[index]) old++;
            if (old == before.count) return;
            x[index] -= share * (x[index] - before.x[old]);
            y[index] -= share * (y[index] - before.y[old]);
            angle[index] -= share * Glide.travel(before.angle[old], angle[index], spin[index] * dt, 2 * Math.PI);
        }
    }
}
