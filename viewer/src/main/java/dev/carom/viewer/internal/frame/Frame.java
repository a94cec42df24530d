package dev.carom.viewer.internal.frame;

import dev.carom.Bounds;
import dev.carom.scenes.ColorBy;
import dev.carom.scenes.ViewSettings;
import dev.carom.viewer.internal.gauges.GaugeSelection;
import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import it.unimi.dsi.fastutil.ints.IntArrays;
import org.jspecify.annotations.Nullable;

/** All that a frame shows of a world, in world coordinates. It is filled again and again, by one thread at a time. */
public final class Frame {
    /** False until it is first filled. */
    public boolean filled;

    public ViewSettings view = ViewSettings.DEFAULT;

    /** Whether the world uses vector instructions, and so drawing may. */
    public boolean simd;

    public int count;
    public double[] x = {};
    public double[] y = {};
    public double[] radius = {};
    /** As 0xRRGGBB. */
    public int[] color = {};

    public double minRadius;
    public double maxRadius;
    public double meanRadius;

    public ColorBy colorBy = ColorBy.SCENE;
    public final ColorScale colorScale = new ColorScale();

    /** What the camera keeps in the middle. */
    public final Centroid focus = new Centroid();
    /** The ball that the user chose as the focus, or {@link GaugeSelection#NO_BALL}. */
    public int followedId = GaugeSelection.NO_BALL;

    @Nullable
    public Bounds bounds;

    public final BallDetails details = new BallDetails();
    public final ShapePoses shapes = new ShapePoses();
    public final BroadphaseCells cells = new BroadphaseCells();
    public final Trails trails = new Trails();
    public final SweptArea sweptArea = new SweptArea();

    public boolean running;
    public double time;
    /** How long before that time the balls are shown. */
    public double rewoundBy;

    public double energy;
    /** The mean of the latest steps; 0 before the first. */
    public double stepNanos;
    /** The share of the wanted speed that stepping reaches. */
    public double pace = 1;

    public String broadphase = "";
    public String broadphaseInUse = "";
    /** What filling it cost the stepping thread. */
    public long copyNanos;

    void resize(int balls) {
        count = balls;
        x = DoubleArrays.grow(x, balls, 0);
        y = DoubleArrays.grow(y, balls, 0);
        radius = DoubleArrays.grow(radius, balls, 0);
        color = IntArrays.grow(color, balls, 0);
    }
}
