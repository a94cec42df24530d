package dev.carom.internal.contacts;

import dev.carom.internal.pairs.FoundPairs;
import dev.carom.internal.shapes.BodySweep;
import dev.carom.internal.shapes.PlacedSegment;
import dev.carom.internal.shapes.Segment;
import dev.carom.internal.space.Space;
import dev.carom.internal.space.Surface;
import dev.carom.internal.step.ContactThresholds;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Block;
import dev.carom.internal.storage.Blocks;
import dev.carom.internal.util.Pool;

/**
 * The walls and segments that one thread found close to balls in this step, each classified. The order means nothing.
 */
public final class SurfaceContacts {

    private final ContactClassifier classifier;
    private final Balls balls;
    private final Space space;
    private final ContactClassifier.Candidate candidate;
    private PlacedSegment placed = new PlacedSegment();

    final ContactSample sample;
    public final Pool<SurfaceContact> contacts = new Pool<>(SurfaceContact::new);

    SurfaceContacts(ContactClassifier classifier, Space space) {
        this.classifier = classifier;
        this.space = space;
        balls = classifier.balls;
        sample = new ContactSample(classifier, space);
        candidate = sample.candidate;
    }

    void clear() {
        contacts.clear();
        sample.summary.clear();
    }

    /** Takes the segments that a search found, and the walls of a range of blocks. */
    void find(FoundPairs found, Blocks blocks, int firstBlock, int endBlock) {
        clear();
        for (int i = 0; i < found.segments.size(); i++) segment(found.segmentSlots.getInt(i), found.segments.get(i));
        for (int block = firstBlock; block < endBlock && space.hasWalls(); block++) {
            if (!balls.sleepers.isAwake(block)) continue;
            Block box = blocks.get(block);
            double reach = 1.01 * (box.maxRadius + classifier.gapLimit.gap(box.maxRadius));
            if (!isByWall(box.minX, box.minY, reach) && !isByWall(box.maxX, box.maxY, reach)) continue;
            for (int slot = blocks.from(block); slot < blocks.to(block); slot++) {
                if (isByWall(balls.x.values[slot], balls.y.values[slot], reach)) walls(slot);
            }
        }
    }

    private boolean isByWall(double x, double y, double reach) {
        return x - space.x.lowWall <= reach
                || space.x.highWall - x <= reach
                || y - space.y.lowWall <= reach
                || space.y.highWall - y <= reach;
    }

    private void walls(int slot) {
        if (balls.sleepers.isStatic(slot)) return;
        double x = balls.x.values[slot];
        double y = balls.y.values[slot];
        wall(slot, 0, x - space.x.lowWall, 1, 0, space.x.lowSurface);
        wall(slot, 1, space.x.highWall - x, -1, 0, space.x.highSurface);
        wall(slot, 2, y - space.y.lowWall, 0, 1, space.y.lowSurface);
        wall(slot, 3, space.y.highWall - y, 0, -1, space.y.highSurface);
    }

    private void wall(int slot, int side, double distance, double normalX, double normalY, Surface surface) {
        candidate.centripetal = 0;
        if (!isClose(slot, distance, normalX, normalY, 0) || isLeftOutside(slot)) return;
        SurfaceContact contact = add(slot, side, surface);
        contact.order = side;
        contact.segment = null;
        contact.surfaceSpeed = surface.speedOfWall(normalX, normalY);
        contact.atEnd = false;
    }

    /** A force would press a ball that was put down in a wall ever deeper, so under one it is eased in. */
    private boolean isLeftOutside(int slot) {
        return balls.outside.get(slot) != 0
                && candidate.gap < -ContactThresholds.OVERLAPPING * candidate.radius
                && classifier.thresholds.gravity()
                                + ContactThresholds.relativeAcceleration(
                                        balls.accelerationX(slot), balls.accelerationY(slot))
                        == 0;
    }

    private void segment(int slot, Segment segment) {
        if (balls.fixed.get(slot) != 0 && (!segment.body.isFree() || segment.body.asleep)) return;
        if (balls.sleepers.has(slot) || balls.layer.get(slot) != segment.body.layer) return;
        BodySweep sweep = segment.body.sweep;
        double x = balls.x.values[slot];
        double y = balls.y.values[slot];
        // Searches go by this box, so whether they find a ball beyond it is chance.
        double reach = balls.radius.values[slot] + classifier.gapLimit.gap(balls.radius.values[slot]);
        if (!sweep.box.isWithin(x - segment.shiftX, y - segment.shiftY, reach)) return;
        placed.place(segment).findNearest(segment, x, y);
        double distance = placed.distance - segment.body.radius - sweep.topSpeed() * classifier.thresholds.dt;
        if (placed.beside || !isClose(slot, distance, placed.normalX, placed.normalY, placed.pathSpeed())) return;
        candidate.centripetal = placed.centripetal(balls.vx.values[slot], balls.vy.values[slot]);
        candidate.gap = placed.distance - segment.body.radius - candidate.radius;
        SurfaceContact contact = add(slot, segment.key, segment.body.surface);
        contact.order = (segment.body.id + 1L) << 32 | segment.index;
        contact.surfaceSpeed = placed.surfaceSpeed(segment);

        contact.atEnd = placed.atEnd;
        contact.segment = segment;
        PlacedSegment spare = contact.placed;
        contact.placed = placed;
        placed = spare;
    }

    private boolean isClose(int slot, double distance, double normalX, double normalY, double surfaceSpeed) {
        candidate.radius = balls.radius.values[slot];
        candidate.gap = distance - candidate.radius;
        candidate.normalX = normalX;
        candidate.normalY = normalY;
        candidate.partingSpeed = balls.vx.values[slot] * normalX + balls.vy.values[slot] * normalY - surfaceSpeed;
        return candidate.gap <= classifier.gapLimit.gap(candidate.radius);
    }

    private SurfaceContact add(int slot, int surfaceKey, Surface surface) {
        long key = ImpulseTable.key(balls.id.values[slot], surfaceKey);
        candidate.restitution = surface.restitutionOr(balls.restitution.get(slot));
        int record = classifier.cache.surfaces.find(key);
        candidate.readCache(classifier.cache.surfaces, record);
        SurfaceContact contact = contacts.add();
        contact.key = key;
        contact.normalX = candidate.normalX;
        contact.normalY = candidate.normalY;
        contact.gap = candidate.gap;
        contact.slot = slot;
        contact.record = record;
        contact.friction = surface.frictionOr(balls.friction.get(slot));
        if (surface.isHeated()
                || candidate.restitution == 1
                || candidate.gap < -0.8 * ContactThresholds.DEEPEST * candidate.radius)
            sample.summary.anySlowBounce = true;
        // A heated wall throws off whatever touches it, so nothing rests on one.
        contact.kind = surface.isHeated() && candidate.gap > -ContactThresholds.TOUCHING * candidate.radius
                ? ContactClassifier.NEAR
                : sample.classify(slot, -1);
        return contact;
    }
}
