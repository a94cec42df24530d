package dev.carom.viewer.internal.hands;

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
final class Crowd {
    /** Beyond this coverage, balls strewn among others find no room. */
    private static final double MOST_COVERAGE = 0.45;

    private static final int MOST_GROWTH = 10;
    private static final int LEAST_RANGE = 200;
    /** A ball with more than this many times the typical radius is often the point of its scene, and goes last. */
    private static final double OUTSIZE = 2;

    private final World world;
    private final Rectangle2D arena;

    Crowd(World world, Rectangle2D arena) {
        this.world = world;
        this.arena = arena;
    }

    int loose() {
        Columns balls = world.columns();
        int loose = 0;
        for (int slot = 0; slot < balls.count(); slot++) loose += balls.isFixed(slot) ? 0 : 1;
        return loose;
    }

    /** The most that are worth asking for. */
    double most(Pattern pattern) {
        Columns balls = world.columns();
        double room = MOST_COVERAGE * arena.getWidth() * arena.getHeight();
        for (int slot = 0; slot < balls.count(); slot++) room -= Math.PI * balls.radius(slot) * balls.radius(slot);
        int loose = loose();
        double fitting = loose + Math.max(1, Math.floor(room / pattern.area()));
        return Math.min(fitting, Math.max(LEAST_RANGE, (double) MOST_GROWTH * loose));
    }

    /** @throws IllegalArgumentException if not all fit, after adding some that do */
    void resize(int wanted, Pattern pattern) {
        int more = wanted - loose();
        if (more < 0) thin(-more, pattern);
        if (more <= 0) return;
        Optional<Belt> belt = Belt.of(world, OUTSIZE * pattern.radius());
        for (int trying = more; trying > 0; trying /= 2) {
            Fill fill = pattern.many(trying);
            if (!tryToAdd(belt.isPresent() ? belt.get().launch(fill) : strew(fill, pattern))) continue;
            if (trying == more) return;
            break;
        }
        throw new IllegalArgumentException("there is no room for so many balls");
    }

    private Fill strew(Fill fill, Pattern pattern) {
        Region region = Region.box(arena.getMinX(), arena.getMinY(), arena.getMaxX(), arena.getMaxY());
        // A speed, since a fill of one ball can have no temperature.
        return fill.region(region).speed(Math.sqrt(2 * world.temperature() / pattern.mass()));
    }

    private boolean tryToAdd(Fill fill) {
        try {
            world.fill(fill);
            return true;
        } catch (IllegalArgumentException noRoom) {
            return false;
        }
    }

    /** Removes balls at random, so that a mixture keeps its proportions. */
    private void thin(int fewer, Pattern pattern) {
        Columns balls = world.columns();
        IntArrayList ids = new IntArrayList();
        IntArrayList outsize = new IntArrayList();
        for (int slot = 0; slot < balls.count(); slot++) {
            if (balls.isFixed(slot)) continue;
            (balls.radius(slot) > OUTSIZE * pattern.radius() ? outsize : ids).add(balls.id(slot));
        }
        IntLists.shuffle(ids, new Random(world.steps()));
        ids.addAll(outsize);
        for (int index = 0; index < fewer; index++) world.remove(world.ball(ids.getInt(index)));
    }
}
