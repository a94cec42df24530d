package dev.carom.viewer;

import dev.carom.Bounds;
import dev.carom.scenes.ColorBy;
import dev.carom.scenes.ViewSettings;
import dev.carom.viewer.internal.gauges.Interest;
import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import it.unimi.dsi.fastutil.ints.IntArrays;
import org.jspecify.annotations.Nullable;

/** All that a frame shows of a world, in world coordinates. It is filled again and again, by one thread at a time. */
final class Snapshot {
    /** False until it is first filled. */
    boolean filled;

    ViewSettings view = ViewSettings.DEFAULT;

    /** Whether the world uses vector instructions, and so drawing may. */
    boolean simd;

    int count;
    double[] x = {};
    double[] y = {};
    double[] radius = {};
    /** As 0xRRGGBB. */
    int[] color = {};

    double smallestRadius;
    double largestRadius;
    double meanRadius;

    ColorBy colorBy = ColorBy.SCENE;
    final ColorScale scale = new ColorScale();

    /** What the camera keeps in the middle. */
    final Mark focus = new Mark();
    /** The ball that the user chose as the focus, or {@link Interest#NO_BALL}. */
    int followedId = Interest.NO_BALL;

    @Nullable
    Bounds bounds;

    final Details details = new Details();
    final Figures shapes = new Figures();
    final Cells cells = new Cells();
    final Trails trails = new Trails();
    final Fan fan = new Fan();

    boolean running;
    double time;
    /** How long before that time the balls are shown. */
    double rewoundBy;

    double energy;
    /** The mean of the latest steps; 0 before the first. */
    double stepNanos;
    /** The share of the wanted speed that stepping reaches. */
    double pace = 1;

    String broadphase = "";
    String broadphaseInUse = "";
    /** What filling it cost the stepping thread. */
    long copyNanos;

    void resize(int balls) {
        count = balls;
        x = DoubleArrays.grow(x, balls, 0);
        y = DoubleArrays.grow(y, balls, 0);
        radius = DoubleArrays.grow(radius, balls, 0);
        color = IntArrays.grow(color, balls, 0);
    }
}
