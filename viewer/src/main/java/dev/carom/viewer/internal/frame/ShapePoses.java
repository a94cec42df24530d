package dev.carom.viewer.internal.frame;

import dev.carom.Shape;
import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import it.unimi.dsi.fastutil.objects.ObjectArrays;

/** A world's shapes, each with its place and angle at one moment. */
public final class ShapePoses {
    public int count;
    public ShapeGeometry[] geometry = {};
    public double[] x = {};
    public double[] y = {};
    public double[] angle = {};
    public double[] spin = {};

    void resize(int shapes) {
        count = shapes;
        geometry = ObjectArrays.grow(geometry, shapes, 0);
        x = DoubleArrays.grow(x, shapes, 0);
        y = DoubleArrays.grow(y, shapes, 0);
        angle = DoubleArrays.grow(angle, shapes, 0);
        spin = DoubleArrays.grow(spin, shapes, 0);
    }

    void set(int index, ShapeGeometry outline, Shape shape) {
        geometry[index] = outline;
        x[index] = shape.x();
        y[index] = shape.y();
        angle[index] = shape.angle();
        spin[index] = shape.spin();
    }

    /** Takes each shape back by that share of the way to where it was before a step of that length. */
    void rewind(ShapePoses before, double fraction, double dt) {
        int old = 0;
        for (int index = 0; index < count; index++) {
            // Shapes keep their order, and new ones come last.
            while (old < before.count && before.geometry[old] != geometry[index]) old++;
            if (old == before.count) return;
            x[index] -= fraction * (x[index] - before.x[old]);
            y[index] -= fraction * (y[index] - before.y[old]);
            angle[index] -=
                    fraction * Interpolator.unwrap(before.angle[old], angle[index], spin[index] * dt, 2 * Math.PI);
        }
    }
}
