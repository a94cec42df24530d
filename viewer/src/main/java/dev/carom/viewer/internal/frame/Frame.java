package dev.carom.viewer.internal.frame;

import dev.carom.Bounds;
import dev.carom.Edge;
import dev.carom.Side;
import dev.carom.scenes.ColorBy;
import dev.carom.scenes.ViewSettings;
import dev.carom.viewer.internal.gauges.GaugeSelection;
import dev.carom.viewer.internal.raster.Sprite;
import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A copy of all that is drawn of a world, in world coordinates. It is reused, by one thread at a time. */
public class Frame {
    /** False until it is first filled. */
    public boolean filled;

    public ViewSettings view = ViewSettings.DEFAULT;

    /** As it is to be shown, with its values; empty if there is none. */
    public String caption = "";

    public int count;
    public double[] x = {};
    public double[] y = {};
    public double[] radius = {};
    /** As 0xRRGGBB. */
    public int[] color = {};

    // Each of these is empty until some ball of the world needs it. The angles run from -π to π.
    public float[] angle = {};
    public boolean[] fixed = {};
    public @Nullable Sprite[] sprite = {};

    public double minRadius;
    public double maxRadius;
    public double meanRadius;

    public ColorBy colorBy = ColorBy.SCENE;
    /** The quantity at each end of the colour map. */
    public double colorMin;

    public double colorMax;
    /** When colouring by layer: the lowest few layers that have balls, in order. */
    public final IntArrayList layers = new IntArrayList();

    /** What the camera keeps in the middle. */
    public final Centroid focus = new Centroid();
    /** The ball that the user chose as the focus, or {@link GaugeSelection#NO_BALL}. */
    public int followedId = GaugeSelection.NO_BALL;

    public @Nullable Bounds bounds;

    public final List<ShapePose> shapes = new ArrayList<>();
    public final LinkLines links = new LinkLines();
    public final BroadphaseCells cells = new BroadphaseCells();
    public final ForceChains chains = new ForceChains();
    public final Trails trails = new Trails();
    public final SweptArea sweptArea = new SweptArea();

    public double time;
    /** How long before that time the balls are shown, by interpolation. */
    public double rewoundBy;

    /** The bounds, if the axis that has this side is periodic. */
    public @Nullable Bounds boundsIfPeriodic(Side side) {
        return bounds != null && bounds.edge(side) == Edge.PERIODIC ? bounds : null;
    }

    /** Zero unless the axis is periodic. */
    public double periodX() {
        return bounds != null && bounds.edge(Side.LEFT) == Edge.PERIODIC ? bounds.width() : 0;
    }

    public double periodY() {
        return bounds != null && bounds.edge(Side.TOP) == Edge.PERIODIC ? bounds.height() : 0;
    }

    void resize(int balls) {
        count = balls;
        x = DoubleArrays.grow(x, balls, 0);
        y = DoubleArrays.grow(y, balls, 0);
        radius = DoubleArrays.grow(radius, balls, 0);
        color = IntArrays.grow(color, balls, 0);
    }

    void setAngle(int ball, double radians) {
        angle[ball] = (float) (radians - 2 * Math.PI * Math.rint(radians / (2 * Math.PI)));
    }
}
