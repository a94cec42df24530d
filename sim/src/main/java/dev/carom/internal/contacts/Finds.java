package dev.carom.internal.contacts;

import dev.carom.internal.impacts.Proposals;
import dev.carom.internal.shapes.Glide;
import dev.carom.internal.shapes.Placed;
import dev.carom.internal.shapes.Segment;
import dev.carom.internal.space.Rest;
import dev.carom.internal.space.Space;
import dev.carom.internal.space.Surface;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Pool;
import java.util.Arrays;

/** What one thread found close together, each judged. The order means nothing. */
final class Finds implements Proposals {
    /** The fields of a pair. The first slot is that of the lower id. */
    static final int FIRST = 0;

    static final int SECOND = 1;
    static final int RECORD = 2;

    /** The verdict in the low two bits, and above them the gap, in 65,536ths of the smaller radius. */
    static final int VERDICT = 3;

    static final int FIELDS = 4;
    static final int GAP_SCALE = 1 << 16;

    private final Judge judge;
    private final Balls balls;
    private final Space space;
    private final Judge.Meeting meeting = new Judge.Meeting();
    private final Placed placed = new Placed();

    int[] pairs = new int[FIELDS * 256];
    int used;
    final Pool<SurfaceContact> surfaces = new Pool<>(SurfaceContact::new);
    boolean anyLasting;
    boolean anyBorn;

    /** The fastest that a lasting contact closes, in radii for each unit of time. */
    double violence;

    Finds(Judge judge, Space space) {
        this.judge = judge;
        this.space = space;
        balls = judge.balls;
    }

    /** Any one thread may end up with all of the finds, so each makes room for as many as all had last time. */
    void reset(int expectedPairs) {
        if (pairs.length < FIELDS * expectedPairs) pairs = new int[FIELDS * (expectedPairs + expectedPairs / 2)];
        used = 0;
        surfaces.clear();
        anyLasting = false;
        anyBorn = false;
        violence = 0;
    }

    @Override
    public void pair(int a, int b) {
        if (!judge.pairsRest) return;
        if (balls.layer.get(a) != balls.layer.get(b) || balls.fixed.get(a) + balls.fixed.get(b) == 2) return;
        double dx = space.x.nearest(balls.x.values[b] - balls.x.values[a]);
        double dy = space.y.nearest(balls.y.values[b] - balls.y.values[a]);
        double distance = Math.sqrt(dx * dx + dy * dy);
        meeting.radius = Softness.smaller(balls.radius.values[a], balls.radius.values[b]);
        meeting.gap = distance - (balls.radius.values[a] + balls.radius.values[b]);
        if (meeting.gap > 0 && meeting.gap > judge.closeness.gap(meeting.radius)) return;
        double perDistance = distance > 0 ? 1 / distance : 0;
        meeting.normalX = dx * perDistance;
        meeting.normalY = dy * perDistance;
        meeting.partingSpeed = (balls.vx.values[b] - balls.vx.values[a]) * meeting.normalX
                + (balls.vy.values[b] - balls.vy.values[a]) * meeting.normalY;
        meeting.restitution = Rest.restitution(balls.restitution.get(a), balls.restitution.get(b));
        meeting.record =
                judge.memory.findPair(judge.firstRecord.get(a), Memory.key(balls.id.values[a], balls.id.values[b]));
        if (used == pairs.length) pairs = Arrays.copyOf(pairs, 2 * used);
        pairs[used + FIRST] = a;
        pairs[used + SECOND] = b;
        pairs[used + RECORD] = meeting.record;
        pairs[used + VERDICT] =
                (meeting.gap > 0 ? (int) (GAP_SCALE * meeting.gap / meeting.radius) << 2 : 0) | verdict(a, b);
        used += FIELDS;
    }

    private int verdict(int slot, int other) {
        int verdict = judge.judge(meeting, slot, other);
        if (verdict == Judge.NEAR) return verdict;
        anyLasting = true;
        anyBorn |= verdict == Judge.BORN;
        if (-meeting.partingSpeed > violence * meeting.radius * 0.99) {
            violence = Math.max(violence, -meeting.partingSpeed / meeting.radius);
        }
        return verdict;
    }

    @Override
    public void walls(int slot) {
        if (balls.fixed.get(slot) != 0) return;
        double x = balls.x.values[slot];
        double y = balls.y.values[slot];
        wall(slot, 0, x - space.x.lowWall, 1, 0, space.x.lowSurface);
        wall(slot, 1, space.x.highWall - x, -1, 0, space.x.highSurface);
        wall(slot, 2, y - space.y.lowWall, 0, 1, space.y.lowSurface);
        wall(slot, 3, space.y.highWall - y, 0, -1, space.y.highSurface);
    }

    private void wall(int slot, int side, double distance, double normalX, double normalY, Surface surface) {
        if (!isClose(slot, distance, normalX, normalY, 0) || isLeftOutside(slot)) return;
        SurfaceContact contact = add(slot, side, surface);
        contact.order = side;
    }

    /** A force would press a ball that was put down in a wall ever deeper, so under one it is eased in. */
    private boolean isLeftOutside(int slot) {
        return balls.outside.get(slot) != 0
                && meeting.gap < -Rest.OVERLAPPING * meeting.radius
                && judge.rest.gravity() + Rest.pull(balls.pullX(slot), balls.pullY(slot)) == 0;
    }

    @Override
    public void segment(int slot, Segment segment) {
        if (balls.fixed.get(slot) != 0 && !segment.body.isFree()) return;
        if (balls.layer.get(slot) != segment.body.layer) return;
        Glide glide = segment.body.glide;
        placed.place(segment, 0).face(segment, balls.x.values[slot], balls.y.values[slot]);
        double distance = placed.distance - segment.body.radius - glide.topSpeed() * judge.rest.dt;
        if (!isClose(slot, distance, placed.normalX, placed.normalY, placed.pathSpeed(glide))) return;
        meeting.gap = placed.distance - segment.body.radius - meeting.radius;
        SurfaceContact contact = add(slot, segment.key, segment.body.surface);
        contact.order = SurfaceContact.WALLS + segment.number;
        contact.atEnd = placed.atEnd;
        contact.setFirst(segment.body, placed.armX, placed.armY);
    }

    private boolean isClose(int slot, double distance, double normalX, double normalY, double surfaceSpeed) {
        meeting.radius = balls.radius.values[slot];
        meeting.gap = distance - meeting.radius;
        meeting.normalX = normalX;
        meeting.normalY = normalY;
        meeting.partingSpeed = balls.vx.values[slot] * normalX + balls.vy.values[slot] * normalY - surfaceSpeed;
        return meeting.gap <= judge.closeness.gap(meeting.radius);
    }

    private SurfaceContact add(int slot, int surfaceKey, Surface surface) {
        long key = Memory.key(balls.id.values[slot], surfaceKey);
        meeting.restitution = surface.restitutionOr(balls.restitution.get(slot));
        meeting.record = judge.memory.findSurface(key);
        SurfaceContact contact = surfaces.add().begin(key, meeting.normalX, meeting.normalY, meeting.gap);
        contact.slot = slot;
        contact.record = meeting.record;
        contact.friction = surface.frictionOr(balls.friction.get(slot));
        // A heated wall throws off whatever touches it, so nothing rests on one.
        contact.verdict =
                surface.isHeated() && meeting.gap > -Rest.TOUCHING * meeting.radius ? Judge.NEAR : verdict(slot, -1);
        return contact;
    }
}
