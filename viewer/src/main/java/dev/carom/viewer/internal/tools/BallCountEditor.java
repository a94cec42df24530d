package dev.carom.viewer.internal.tools;

import dev.carom.Columns;
import dev.carom.Fill;
import dev.carom.Region;
import dev.carom.World;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntLists;
import java.awt.geom.Rectangle2D;
import java.util.Optional;
import java.util.Random;

/** Changes how many loose balls a running world has. */
final class BallCountEditor {
    /** Beyond this coverage, random placement among other balls finds no room. */
    private static final double MAX_COVERAGE = 0.45;

    private static final int MAX_GROWTH = 10;
    private static final int MIN_RANGE = 200;
    /** A ball with more than this many times the median radius is often its scene's subject, and is removed last. */
    private static final double OUTSIZE = 2;

    private final World world;
    private final Rectangle2D extent;

    BallCountEditor(World world, Rectangle2D extent) {
        this.world = world;
        this.extent = extent;
    }

    int looseCount() {
        return BallTemplate.looseSlots(world.columns()).length;
    }

    /** The slider's maximum. */
    double maxCount(BallTemplate template) {
        Columns balls = world.columns();
        double room = MAX_COVERAGE * extent.getWidth() * extent.getHeight();
        for (int slot = 0; slot < balls.count(); slot++) room -= Math.PI * balls.radius(slot) * balls.radius(slot);
        int loose = looseCount();
        double fitting = loose + Math.max(1, Math.floor(room / (Math.PI * template.radius() * template.radius())));
        return Math.min(fitting, Math.max(MIN_RANGE, (double) MAX_GROWTH * loose));
    }

    /** @throws IllegalArgumentException if not all fit, after adding some that do */
    void setCount(int wanted, BallTemplate template) {
        int more = wanted - looseCount();
        if (more < 0) removeRandom(-more, template);
        if (more <= 0) return;
        Optional<OrbitRing> ring = OrbitRing.of(world, OUTSIZE * template.radius());
        for (int trying = more; trying > 0; trying /= 2) {
            Fill fill = template.toFill(trying);
            try {
                world.fill(ring.isPresent() ? ring.get().applyTo(fill) : scatter(fill, template));
            } catch (IllegalArgumentException noRoom) {
                continue;
            }
            if (trying == more) return;
            break;
        }
        throw new IllegalArgumentException("there is no room for so many balls");
    }

    private Fill scatter(Fill fill, BallTemplate template) {
        Region region = Region.box(extent.getMinX(), extent.getMinY(), extent.getMaxX(), extent.getMaxY());
        // A speed, since a fill of one ball can have no temperature.
        return fill.region(region).speed(Math.sqrt(2 * world.temperature() / template.mass()));
    }

    /** Removes balls at random, so that a mixture keeps its proportions. */
    private void removeRandom(int fewer, BallTemplate template) {
        Columns balls = world.columns();
        IntArrayList ids = new IntArrayList();
        IntArrayList outsize = new IntArrayList();
        for (int slot : BallTemplate.looseSlots(balls)) {
            (balls.radius(slot) > OUTSIZE * template.radius() ? outsize : ids).add(balls.id(slot));
        }
        IntLists.shuffle(ids, new Random(world.steps()));
        ids.addAll(outsize);
        for (int index = 0; index < fewer; index++) world.remove(world.ball(ids.getInt(index)));
    }
}
