package dev.carom.internal.shapes;

import dev.carom.internal.space.Space;
import dev.carom.internal.space.Surface;
import dev.carom.internal.util.SplitMix64;
import org.jspecify.annotations.Nullable;

/**
 * A free shape, which is the second, and something that it can meet: a wall, a segment of a shape that is not free, or
 * an image of another free shape. It is reused, by one thread.
 */
public final class ShapePair {
    /** In sizes, and in the thinner one's inradius: how far one may dip under a side of the other and slide over it. */
    private static final double TOLERANCE = 0.004;

    private static final double THIN_TOLERANCE = 0.25;

    /** In sizes, for an elastic pair in flight. After a deeper dip it would overlap, and the solver would take it. */
    private static final double ELASTIC_TOLERANCE = 5e-7;

    /** In tolerances: two that overlap by no more, along a side of each, meet corner to corner. */
    private static final double CORNERS = 3;

    /** The same: a deeper overlap is more than the solver may be trusted with. */
    private static final double DEEP = 0.1;

    private static final double THIN_DEEP = 0.6;

    /** Between two shapes that state none. They have no ball to take a value from, and a box should come to rest. */
    private static final double PLAIN_FRICTION = 0.5;

    public final Pose secondPose = new Pose();
    public final Pose firstPose;

    /** After {@link #measure}: points of which one must close its gap before the two can touch anywhere new. */
    public final Manifold leading = new Manifold();

    /** For a wall, the first is that of a body which is still. */
    public BodySweep first;

    public BodySweep second;
    public @Nullable Segment segment;

    /** As {@link Space#wallSurface} numbers them. */
    public int wall;

    /** The extent of the smaller one that is free. */
    public double size;

    private final Space space;
    private final BodySweep ground = BodyFactory.GROUND.sweep;
    public final PlacedSegment placed = new PlacedSegment();
    private final HullCollider hulls = new HullCollider();
    private final Manifold contacts = new Manifold();

    private final boolean inFlight;

    /** @param inFlight whether it serves the flight. Before that, it is not known which shapes are held. */
    public ShapePair(Space space, boolean inFlight) {
        this.space = space;
        this.inFlight = inFlight;
        first = ground;
        second = ground;
        firstPose = placed.pose;
    }

    public ShapePair set(int side, BodySweep free) {
        first = ground;
        second = free;
        segment = null;
        wall = side;
        size = free.body.extent;
        return this;
    }

    /** The sweep is that of the segment's body. */
    public ShapePair set(Segment obstacle, BodySweep sweep, BodySweep free) {
        first = sweep;
        second = free;
        segment = obstacle;
        size = sweep.body.isFree() ? Math.min(sweep.body.extent, free.body.extent) : free.body.extent;
        return this;
    }

    private double inradius() {
        return first.body.isFree() ? Math.min(first.body.inradius, second.body.inradius) : second.body.inradius;
    }

    /** It is tiny for an elastic pair in flight. What has sunk into its floor must not trip on the next piece. */
    public double tolerance() {
        double sunk = Math.min(deepest(), Math.max(first.sunk, second.sunk));
        boolean elastic = inFlight && second.flies && (first.flies || !first.body.isFree()) && restitution() == 1;
        double share = elastic ? ELASTIC_TOLERANCE : TOLERANCE;
        return Math.max(Math.min(share * size, THIN_TOLERANCE * inradius()), 1.5 * sunk);
    }

    /** The deepest that the two may be pressed into each other. */
    public double deepest() {
        return Math.min(DEEP * size, THIN_DEEP * inradius());
    }

    /** Names the first, as seen from the second. */
    public int firstKey() {
        return segment == null ? wall : segment.key;
    }

    /** Names the two. */
    public long key() {
        return SplitMix64.scramble((long) second.body.id << 32 | Integer.toUnsignedLong(firstKey()));
    }

    /** Names a point of theirs. It is below zero, unlike the keys of balls. */
    public long key(Manifold.Point point) {
        return SplitMix64.scramble(key() + point.feature) | Long.MIN_VALUE;
    }

    /** A floor's own normal is the truer, since what slides on it tilts a little as it sinks. */
    public void measureForSolver() {
        measure(0, (first.body.isFree() ? 0.1 : 1) * tolerance());
    }

    private boolean isCurved() {
        return segment != null && segment.curveRadius > 0;
    }

    /** Whether the leading points are measured from a side of the second, and not of the first. */
    public boolean isFlipped() {
        return segment != null && !isCurved() && hulls.flipped;
    }

    /** Whether the discs round the two are sure to stay further apart than this from a time on. */
    public boolean staysApart(double time, double gap) {
        if (segment == null) return false;
        double dx = second.xAt(time) - first.xAt(time) - segment.shiftX;
        double dy = second.yAt(time) - first.yAt(time) - segment.shiftY;
        double travel = (first.topSpeed(0) + second.topSpeed(0)) * (second.end - time);
        double reach = (first.body.extent + second.body.extent) * (1 + 2 * Hull.THINNEST) + travel + gap;
        return dx * dx + dy * dy > reach * reach;
    }

    /** Places the two at a time. A bias keeps the same sides in contact from step to step. */
    public void measure(double time, double bias) {
        Hull hull = hulls.second;
        hull.set(second.body, secondPose.set(second, time, 0, 0));
        if (segment == null) {
            firstPose.set(ground, 0, 0, 0);
            measureWall(hull);
            return;
        }
        placed.place(segment, first, time);
        if (segment.curveRadius > 0) {
            CurveCollider.findContacts(segment, placed, hull, secondPose, leading);
            return;
        }
        if (first.body.isFree()) hulls.first.set(first.body, firstPose);
        else hulls.first.set(segment, placed);
        hulls.separate(bias, leading);
        if (!first.body.isFree() && hulls.cornersOverlap(CORNERS * tolerance())) meetEnd(segment);
    }

    /**
     * A corner that only dips under a line's end slides on. One that runs into it, as at the foot of a V, meets the
     * line's face: its end would press the corner under the floor.
     */
    private void meetEnd(Segment line) {
        Manifold.Point at = leading.get(0);
        for (int i = 1; i < leading.count(); i++) at = leading.get(i).gap < at.gap ? leading.get(i) : at;
        if (endsAtLedge(line, at)) return;
        hulls.faceIfHeadOn(
                secondPose.speed(at.x, at.y, 1, 0) - firstPose.speed(at.x, at.y, 1, 0),
                secondPose.speed(at.x, at.y, 0, 1) - firstPose.speed(at.x, at.y, 0, 1),
                leading);
    }

    /** Whether the next piece, at the end by a point, is a floor for the second with the line below it. */
    private boolean endsAtLedge(Segment line, Manifold.Point at) {
        Body body = line.body;
        double alongX = placed.toX - placed.fromX;
        double alongY = placed.toY - placed.fromY;
        double along = (at.x - placed.fromX) * alongX + (at.y - placed.fromY) * alongY;
        int towardsEnd = along < 0.5 * line.length * line.length ? -1 : 1;
        int piece = line.index % body.pieces() + towardsEnd;
        if (!body.closed && (piece < 0 || piece == body.pieces())) return false;
        Segment floor = body.segments[Math.floorMod(piece, body.pieces())];
        double normalX = firstPose.rotation.x(floor.normalX, floor.normalY);
        double normalY = firstPose.rotation.y(floor.normalX, floor.normalY);
        double height = (secondPose.x - at.x) * normalX + (secondPose.y - at.y) * normalY;
        return height * towardsEnd * (alongX * normalX + alongY * normalY) > 0 && hulls.liesAcross(normalX, normalY);
    }

    /** Takes their velocities anew, at the time that they were measured at. */
    public void measureMotion(double time) {
        secondPose.set(second, time, 0, 0);
        if (segment != null) firstPose.set(first, time, segment.shiftX, segment.shiftY);
    }

    /** The second's pose, in the image that lies by the first one's own place. */
    public Pose secondPoseByFirst() {
        return segment == null ? secondPose : secondPose.set(second, second.since, -segment.shiftX, -segment.shiftY);
    }

    private void measureWall(Hull hull) {
        double normalX = Space.wallNormalX(wall);
        double normalY = Space.wallNormalY(wall);
        double rim = second.body.radius;
        leading.clear();
        for (int i = 0; i < hull.corners; i++) {
            double gap = space.wallDistance(wall, hull.x[i], hull.y[i]) - rim;
            leading.add(hull.x[i] - rim * normalX, hull.y[i] - rim * normalY, normalX, normalY, gap, i);
        }
    }

    /** How far the second's surface is from its corners. */
    public double rim() {
        return hulls.second.radius;
    }

    /** Where they were measured. */
    public Manifold contacts() {
        if (segment == null || isCurved()) return leading;
        hulls.findContacts(tolerance(), contacts);
        return contacts;
    }

    /** How far the second is from the circle of a curve, at least. */
    public double distanceToCircle(Segment curve) {
        double dx = secondPose.x - placed.fromX;
        double dy = secondPose.y - placed.fromY;
        return Math.abs(Math.sqrt(dx * dx + dy * dy) - curve.curveRadius) - second.body.extent - curve.body.radius;
    }

    /** The same from the ends of an arc; or infinity, for a circle. */
    public double distanceToEnds(Segment curve) {
        Body body = curve.body;
        double least = Double.POSITIVE_INFINITY;
        for (int end = 0; !body.closed && end < body.pointsX.length; end += body.pointsX.length - 1) {
            double x = firstPose.worldX(body.pointsX[end], body.pointsY[end]);
            least = Math.min(least, hulls.second.outside(x, firstPose.worldY(body.pointsX[end], body.pointsY[end])));
        }
        return least - rim() - body.radius;
    }

    /** How fast their paths close a point's gap. */
    public double closingSpeed(Manifold.Point at) {
        return firstPose.speed(at.x, at.y, at.normalX, at.normalY)
                - secondPose.speed(at.x, at.y, at.normalX, at.normalY);
    }

    /** How hard gravity, forces and the turn of a curve could press them together at a point. */
    public double pressing(Manifold.Point at) {
        double sliding = at.curvature <= 0
                ? 0
                : secondPose.speed(at.x, at.y, -at.normalY, at.normalX)
                        - firstPose.speed(placed.fromX, placed.fromY, -at.normalY, at.normalX);
        return at.curvature * sliding * sliding
                + Math.max(
                        Math.abs(first.accelerationX * at.normalX + first.accelerationY * at.normalY),
                        Math.abs(second.accelerationX * at.normalX + second.accelerationY * at.normalY));
    }

    /** Whether a push at a point moves either. A piston's ends lie against walls that it cannot move towards. */
    public boolean yields(Manifold.Point at) {
        return first.body.inverseMassAt(at.normalX, at.normalY, 1)
                        + second.body.inverseMassAt(at.normalX, at.normalY, 1)
                > 0;
    }

    /** How fast the first one's surface slides along itself at a point, to the left of the normal. */
    public double surfaceSpeed(Manifold.Point at) {
        return segment == null
                ? space.wallSurface(wall).speedOfWall(at.normalX, at.normalY)
                : placed.surfaceSpeed(segment, at.x, at.y, at.normalX, at.normalY);
    }

    public double restitution() {
        Surface own = second.body.surface;
        if (segment == null) return space.wallSurface(wall).restitutionOr(own.restitutionOr(0));
        Surface other = first.body.surface;
        return 0.5 * (other.restitutionOr(own.restitutionOr(0)) + own.restitutionOr(other.restitutionOr(0)));
    }

    public double friction() {
        Surface own = second.body.surface;
        if (segment == null) return space.wallSurface(wall).frictionOr(own.frictionOr(PLAIN_FRICTION));
        Surface other = first.body.surface;
        return Math.sqrt(
                other.frictionOr(own.frictionOr(PLAIN_FRICTION)) * own.frictionOr(other.frictionOr(PLAIN_FRICTION)));
    }
}
